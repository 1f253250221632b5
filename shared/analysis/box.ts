import * as z from 'zod';

/** A rectangle in fractions of its page, measured from the top left. */
export const boxSchema = z.object({
  left: z.number(),
  top: z.number(),
  width: z.number(),
  height: z.number(),
});

export type Box = z.infer<typeof boxSchema>;
