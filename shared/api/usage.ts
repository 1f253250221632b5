import * as z from 'zod';

/** The visitor's secret. The site makes `anon_`, a timestamp and 128 random bits. */
export const anonymousIdSchema = z
  .string()
  .regex(/^[\w-]{16,128}$/, 'must be 16 to 128 letters, digits, hyphens or underscores');

export const usageRequestSchema = z.object({ anonymous_id: anonymousIdSchema });

export const usageSchema = z.object({
  canAnalyze: z.boolean(),
  analysesUsed: z.number(),
  /** The free analysis and bought ones together. Premium is apart. */
  analysesLeft: z.number(),
  freeLeft: z.number(),
  /** Null with no plan running. `left` is what fair use still allows. */
  premium: z.object({ until: z.string(), left: z.number() }).nullable(),
});

export type Usage = z.infer<typeof usageSchema>;
