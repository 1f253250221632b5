import * as z from 'zod';
import { JOB_IDS } from '../jobs/catalogue.ts';
import { emailSchema } from './email.ts';
import { anonymousIdSchema } from './usage.ts';

/** Mails a link to `/sign-in#token=TOKEN&email=ADDRESS`. Opening it uses nothing up. */
export const signInRequestSchema = z.object({ email: emailSchema });

const tokenSchema = z.string().min(1).max(200);

/** Uses the link up, and merges this browser's credits and analyses into the account. */
export const confirmSignInRequestSchema = z.object({
  token: tokenSchema,
  email: emailSchema,
  anonymous_id: anonymousIdSchema,
});

/** Sent as `Authorization: Bearer ACCESS_TOKEN`, it makes the caller owner of all the account's analyses. */
export const sessionSchema = z.object({
  access_token: z.string(),
  refresh_token: z.string(),
  /** Seconds, and epoch seconds, until the access token expires. */
  expires_in: z.number(),
  expires_at: z.number(),
  user: z.object({ email: z.string() }),
});

/** The id to use from now on: a new one if the browser's belonged to another account. */
export const signedInSchema = z.object({ session: sessionSchema, anonymous_id: z.string() });

/** The body of `refresh-session`, which answers a new session, and of `sign-out`. */
export const refreshRequestSchema = z.object({ refresh_token: tokenSchema });

/** Newest first. */
export const myAnalysesSchema = z.object({
  analyses: z.array(
    z.object({
      quote_id: z.string(),
      created_at: z.string(),
      zip_code: z.string(),
      status: z.enum(['awaiting_upload', 'analyzing', 'complete', 'needs_input', 'failed']),
      jobs: z.array(z.enum(JOB_IDS)),
      total_quote_amount: z.number().nullable(),
      overall_score: z.number().nullable(),
    }),
  ),
  /** Pass it as `?before=` for older ones. */
  next: z.string().nullable(),
});

export type Session = z.infer<typeof sessionSchema>;
export type SignedIn = z.infer<typeof signedInSchema>;
export type MyAnalyses = z.infer<typeof myAnalysesSchema>;
