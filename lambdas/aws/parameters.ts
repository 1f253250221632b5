import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import * as z from 'zod';
import type { ParameterName } from '../resources.ts';
import { setting } from './locate.ts';

/** A rotated key takes effect within this time. */
const CACHE_MS = 5 * 60_000;

const client = new SSMClient();
const cache = new Map<string, { value: string; until: number }>();

export async function parameter(name: ParameterName): Promise<string> {
  const Name = `${setting('PARAMETER_PATH')}/${name}`;
  const cached = cache.get(Name);
  if (cached && Date.now() < cached.until) return cached.value;

  const { Parameter } = await client.send(new GetParameterCommand({ Name, WithDecryption: true }));
  const value = z.string().trim().min(1).parse(Parameter?.Value);
  cache.set(Name, { value, until: Date.now() + CACHE_MS });
  return value;
}
