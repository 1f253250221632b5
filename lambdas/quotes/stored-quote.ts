import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import type { AnalysisRecord } from '../../shared/analysis/record.ts';
import { pending } from '../../shared/analysis/unscored.ts';
import { verdictSchema } from '../../shared/analysis/verdict.ts';
import { DAY_MS, epochSecondsAfter, MINUTE_MS } from '../../shared/calendar.ts';
import { jobFactsSchema } from '../../shared/jobs/job-facts.ts';
import { RETENTION_DAYS } from '../../shared/limits.ts';

export const UPLOAD_FORM_SECONDS = 15 * 60;
/** Twice the form's life, for a slow upload that began at its last moment. */
const UPLOAD_DEADLINE_MS = 2 * UPLOAD_FORM_SECONDS * 1000;
/** Long enough for the queue to redeliver a message whose worker died. */
export const ANALYSIS_DEADLINE_MS = 15 * MINUTE_MS;

const outcomeSchema = z.union([
  z.object({ status: z.literal('awaiting_upload') }),
  z.object({
    status: z.literal('analyzing'),
    /** The queue message that started it. Others about the same upload are duplicates. */
    claimed_by: z.string(),
    claimed_ms: z.number(),
    /** The keys of the copies that are analysed. */
    files: z.array(z.string()),
  }),
  verdictSchema,
]);

const correctionSchema = z.object({
  /** Cents. */
  total: z.number().optional(),
  jobs: z.array(jobFactsSchema).optional(),
});

export const storedQuoteSchema = z.object({
  format: z.literal(1),
  quote_id: z.string(),
  visitor_id: z.string(),
  zip_code: z.string(),
  created_ms: z.number(),
  /** Epoch seconds. */
  expires_at: z.number(),
  sample: z.boolean(),
  file_count: z.number(),
  outcome: outcomeSchema,
  /** The verdict that it will end with, once the wallet agrees. */
  decided: verdictSchema.optional(),
  /** What the owner is shown. */
  previews: z.array(z.object({ kind: z.enum(['image', 'pdf', 'text']), key: z.string() })),
  /** All that the owner has stated so far. */
  correction: correctionSchema.optional(),
  /** Counted from the first score. */
  corrections_used: z.number(),
  /** When the sweeper takes it up, in epoch milliseconds. Absent once record and wallet agree. */
  sweep_at: z.number().optional(),
  /** The sweeper found the files in and queued the analysis itself, which it does once. */
  requeued: z.boolean().optional(),
  /** It failed on our side and was run again unasked, so its score is free. */
  waived: z.boolean().optional(),
  /** Its owner has told us what they paid in the end. */
  paid_reported: z.boolean().optional(),
  /** Its owner has deleted it, and its files may not all be gone yet. */
  deleted: z.boolean().optional(),
});

export type StoredQuote = z.infer<typeof storedQuoteSchema>;
export type Correction = z.infer<typeof correctionSchema>;

export const QUOTE_ID_PATTERN = /^QT\d{13}[0-9A-F]{24}$/;

/** The link is all that a reader needs, so it carries 96 random bits. */
export function newQuoteId(now: Date): string {
  return `QT${now.getTime()}${randomBytes(12).toString('hex').toUpperCase()}`;
}

export function newQuote(
  fields: Pick<StoredQuote, 'visitor_id' | 'zip_code' | 'file_count' | 'sample'>,
  now: Date,
): StoredQuote {
  return {
    format: 1,
    quote_id: newQuoteId(now),
    ...fields,
    created_ms: now.getTime(),
    expires_at: epochSecondsAfter(now, RETENTION_DAYS.analyses * DAY_MS),
    outcome: { status: 'awaiting_upload' },
    previews: [],
    corrections_used: 0,
    sweep_at: now.getTime() + UPLOAD_DEADLINE_MS,
  };
}

export function isUnderWay({ outcome }: StoredQuote): boolean {
  return outcome.status === 'awaiting_upload' || outcome.status === 'analyzing';
}

export function costsCredit(quote: StoredQuote): boolean {
  return !quote.sample && !quote.waived;
}

export function isScored({ outcome }: StoredQuote): boolean {
  return outcome.status === 'complete';
}

/** The bucket's own expiry runs late, so reads check this. */
export function filesHaveExpired(quote: StoredQuote, now: Date): boolean {
  return now.getTime() >= quote.created_ms + RETENTION_DAYS.files * DAY_MS;
}

export function publicRecord(quote: StoredQuote): AnalysisRecord {
  const { quote_id, zip_code, sample, outcome } = quote;
  return {
    quote_id,
    zip_code,
    created_at: new Date(quote.created_ms).toISOString(),
    sample,
    corrected: quote.correction !== undefined,
    ...('analysis_data' in outcome ? outcome : pending(outcome.status)),
  };
}
