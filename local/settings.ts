// What `npm start` takes from the environment.
import { resolve } from 'node:path';
import * as z from 'zod';
import { ok, refuse, type Result } from '../shared/problem.ts';
import type { StackOptions } from './stack.ts';

const count = z.string().regex(/^\d+$/, 'must be a whole number');

const environmentSchema = z
  .object({
    PORT: count
      .transform(Number)
      .pipe(z.number().max(65_535, 'must be at most 65535'))
      .default(3000),
    DATA_DIR: z.string().default('.data'),
    STRIPE_SECRET_KEY: z
      .string()
      .regex(/^[sr]k_test_/, 'must be a test key: no real money moves from a laptop')
      .optional(),
    STRIPE_WEBHOOK_SECRET: z.string().optional(),
    FREE_PER_ADDRESS: count.optional(),
    FREE_PER_DAY: count.optional(),
    MAIL_PER_ADDRESS: count.optional(),
    SUPPORT_EMAIL: z.email().optional(),
    POSTAL_ADDRESS: z.string().optional(),
  })
  .refine((env) => !env.STRIPE_SECRET_KEY || env.STRIPE_WEBHOOK_SECRET, {
    path: ['STRIPE_WEBHOOK_SECRET'],
    message: 'is needed with STRIPE_SECRET_KEY',
  });

export function readSettings(
  env: NodeJS.ProcessEnv,
): Result<Omit<StackOptions, 'log'>, 'bad_setting'> {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    return refuse(
      'bad_setting',
      parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join('\n'),
    );
  }
  const {
    PORT,
    DATA_DIR,
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
    ...settings
  } = parsed.data;
  const stripeKeys = secretKey && webhookSecret ? { secretKey, webhookSecret } : undefined;
  return ok({ port: PORT, dataDir: resolve(DATA_DIR), settings, stripeKeys });
}
