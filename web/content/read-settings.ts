import * as z from 'zod';

const optionalText = z.string().max(200).optional();
const optionalEmail = z.email().optional();

const settingsSchema = z.object({
  SITE_URL: z
    .url({ protocol: /^https?$/, abort: true, error: 'must start with http:// or https://' })
    .transform((address) => new URL(address))
    .refine((url) => url.href === `${url.origin}/`, 'must be an origin, with no path')
    .transform((url) => url.origin)
    .default('http://127.0.0.1:3000'),
  SUPPORT_EMAIL: optionalEmail,
  PRIVACY_EMAIL: optionalEmail,
  PRESS_EMAIL: optionalEmail,
  SUPPORT_PHONE: z
    .string()
    .regex(/^\+?[\d ().-]{7,25}$/, 'must be a phone number')
    .optional(),
  PHONE_HOURS: optionalText,
  REPLY_TIME: optionalText,
  POSTAL_ADDRESS: optionalText,
  AI_OPT_OUT: z.stringbool().default(false),
});

export type Settings = z.infer<typeof settingsSchema>;

/** A blank setting counts as unset. A wrong one stops the build, by name. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.keys(settingsSchema.shape).map((name) => [
    name,
    environment[name]?.trim() || undefined,
  ]);
  const settings = settingsSchema.safeParse(Object.fromEntries(given));
  if (settings.success) return settings.data;
  const problems = settings.error.issues.map(
    ({ path, message }) => `${path.join('.')}: ${message}`,
  );
  throw new Error(`The site's settings are wrong. ${problems.join('. ')}.`);
}
