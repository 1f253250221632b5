import * as z from 'zod';
import { variableFor, type ResourceName, type SettingName } from '../resources.ts';

function required(variable: string): string {
  return z.string(`${variable} is not set`).parse(process.env[variable]);
}

/** The name or address of a resource, from the function's environment. */
export function locate(resource: ResourceName): string {
  return required(variableFor(resource));
}

/** Empty where the owner left an optional setting out. */
export function setting(name: SettingName | 'PARAMETER_PATH'): string {
  return required(name);
}

export function numericSetting(name: SettingName): number {
  return z.coerce.number().int().nonnegative().parse(setting(name));
}
