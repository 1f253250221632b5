import * as z from 'zod';

/** One plain address: no name, list, quotes or line break that a header could misread. */
export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.email('Please enter a valid email address').max(254));
