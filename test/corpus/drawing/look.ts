import * as z from 'zod';

/** How a layout is set in type. */
export const lookSchema = z.strictObject({
  font: z.enum(['sans', 'serif', 'typewriter']),
  /**
   * `banded` shades the row above each rule. `form` prints capitals and fills in the rest by pen.
   * `screen` is a window or a phone's screen, and `chat` puts each of its paragraphs in a bubble.
   */
  style: z.enum(['plain', 'banded', 'form', 'screen', 'chat']),
});

export type Look = z.infer<typeof lookSchema>;

export function isOnScreen(look: Look): boolean {
  return look.style === 'screen' || look.style === 'chat';
}
