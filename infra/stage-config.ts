import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { DEFAULT_DAILY_LIMITS } from '../shared/limits.ts';

const text = z.string().trim().min(1);
const count = z.number().int().nonnegative();

const settingsSchema = z.strictObject({
  /** Without one, the site is served on CloudFront's own name. The certificate must be in us-east-1. */
  domain: z
    .strictObject({
      name: z.hostname(),
      certificateArn: z.string().startsWith('arn:aws:acm:us-east-1:'),
    })
    .optional(),
  /** For canonical links where there is no domain: the address that the first deploy printed. */
  siteUrl: z.url().optional(),
  sender: z.email().optional(),
  supportEmail: z.email().optional(),
  privacyEmail: z.email().optional(),
  pressEmail: z.email().optional(),
  supportPhone: text.optional(),
  phoneHours: text.optional(),
  replyTime: text.optional(),
  postalAddress: text.optional(),
  /** The account has opted out of AWS's use of documents to improve its services. The privacy page says so. */
  aiOptOut: z.boolean().default(false),
  alarmEmail: z.email().optional(),
  monthlyBudgetUsd: z.number().positive().optional(),
  freePerAddress: count.default(DEFAULT_DAILY_LIMITS.freePerAddress),
  freePerDay: count.default(DEFAULT_DAILY_LIMITS.freePerDay),
  mailPerAddress: count.default(DEFAULT_DAILY_LIMITS.mailPerAddress),
});

const REQUIRED_IN_PRODUCTION = [
  'sender',
  'supportEmail',
  'privacyEmail',
  'postalAddress',
  'alarmEmail',
  'monthlyBudgetUsd',
] as const;

export interface StageConfig extends z.output<typeof settingsSchema> {
  name: string;
  /** Only the stage named `prod`. Its data outlives its stacks. */
  isProduction: boolean;
}

export class ConfigError extends Error {}

export function parseStageConfig(name: string, settings: unknown): StageConfig {
  if (!/^[a-z][a-z0-9]{0,11}$/.test(name)) {
    throw new ConfigError(
      `"${name}" cannot name a stage: use up to 12 lower-case letters and digits.`,
    );
  }
  const parsed = settingsSchema.safeParse(settings);
  const isProduction = name === 'prod';
  const faults = parsed.success
    ? REQUIRED_IN_PRODUCTION.filter((key) => isProduction && parsed.data[key] === undefined).map(
        (key) => `${key}: production needs it`,
      )
    : parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'settings'}: ${message}`);
  if (!parsed.success || faults.length > 0)
    throw new ConfigError([`Mend stages/${name}.json:`, ...faults].join('\n  '));
  return { ...parsed.data, name, isProduction };
}

/** From `stages/NAME.json`. Any stage but production can do without the file. */
export function readStageConfig(name: string): StageConfig {
  const file = new URL(`../stages/${name}.json`, import.meta.url);
  try {
    return parseStageConfig(
      name,
      existsSync(file) ? JSON.parse(readFileSync(file, 'utf8').trim()) : {},
    );
  } catch (error) {
    throw error instanceof SyntaxError
      ? new ConfigError(`stages/${name}.json is not valid JSON: ${error.message}`)
      : error;
  }
}
