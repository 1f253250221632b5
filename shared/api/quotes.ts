import * as z from 'zod';
import { boxSchema } from '../analysis/box.ts';
import { jobFactsSchema } from '../jobs/job-facts.ts';
import { LIMITS } from '../limits.ts';
import { zipCodeError } from '../places/zip-code.ts';
import { anonymousIdSchema } from './usage.ts';

const zipCodeSchema = z
  .string()
  .trim()
  .min(1, 'Zip code is required')
  .superRefine((zipCode, context) => {
    const message = zipCodeError(zipCode);
    if (message) context.addIssue({ code: 'custom', message });
  });

// Required by the route but never trusted or stored: the type comes from the bytes.
const fileSchema = z.object({ fileName: z.string().max(1024), fileType: z.string().max(255) });

export const submitQuoteRequestSchema = z
  .object({
    anonymous_id: anonymousIdSchema,
    zipCode: zipCodeSchema,
    ...fileSchema.partial().shape,
    files: z
      .array(fileSchema)
      .min(1)
      .max(LIMITS.filesPerQuote, `a quote can have at most ${LIMITS.filesPerQuote} files`)
      .optional(),
  })
  .refine((body) => body.files !== undefined || body.fileName !== undefined, {
    message: 'Give fileName and fileType, or files',
  });

/** Post `fields`, then the file as the last field, named `file`. */
const uploadSchema = z.object({ url: z.string(), fields: z.record(z.string(), z.string()) });

export const quoteStartedSchema = z.object({ quoteId: z.string() });

/** `upload` is the first of `uploads`. */
export const submitQuoteResponseSchema = quoteStartedSchema.extend({
  upload: uploadSchema,
  uploads: z.array(uploadSchema),
});

export const sampleQuoteRequestSchema = z.object({
  anonymous_id: anonymousIdSchema,
  zipCode: zipCodeSchema.optional(),
});

const statedQuoteSchema = z.object({
  /** Dollars. */
  total: z.number().min(1).max(1_000_000),
  jobs: z.array(jobFactsSchema).min(1).max(LIMITS.jobsPerQuote),
  zipCode: zipCodeSchema,
});

/** A price with no document. Answers with the record. */
export const enterQuoteRequestSchema = statedQuoteSchema.extend({
  anonymous_id: anonymousIdSchema,
});

/** The body of `quote-document` and `delete-quote`. Anyone but the owner gets 404. */
export const ownerRequestSchema = z.object({
  anonymous_id: anonymousIdSchema,
  quoteId: z.string().min(1).max(100),
});

/** What is left out stays as it was. Answers with the new record. */
export const correctQuoteRequestSchema = ownerRequestSchema
  .extend(statedQuoteSchema.partial().shape)
  .refine((body) => (body.total ?? body.jobs ?? body.zipCode) !== undefined, {
    message: 'Give at least one of total, jobs and zipCode',
  });

export const markSchema = z.object({
  /** `total`, `job`, or the code of a red flag. */
  fact: z.string(),
  /** An index into `documents`, and a page of that document counted from 1. */
  document: z.number(),
  page: z.number(),
  box: boxSchema,
  text: z.string(),
  confidence: z.number(),
});

export const quoteDocumentSchema = z.object({
  /** A short-lived link to the first document; null where there is none, or no longer one. */
  photo_url: z.string().nullable(),
  /** An image is an upright JPEG and a text is UTF-8, whatever was uploaded. */
  documents: z.array(z.object({ kind: z.enum(['image', 'pdf', 'text']), url: z.string() })),
  evidence: z.array(markSchema),
  corrections_left: z.number(),
});

export type Upload = z.infer<typeof uploadSchema>;
export type SubmitQuoteResponse = z.infer<typeof submitQuoteResponseSchema>;
export type Mark = z.infer<typeof markSchema>;
export type QuoteDocument = z.infer<typeof quoteDocumentSchema>;
