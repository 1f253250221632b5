import * as z from 'zod';
import { pendingSchema, verdictSchema } from './verdict.ts';

/** What `GET quote-analyses/{quoteId}` answers to anyone with the link. */
export const analysisRecordSchema = z.intersection(
  z.object({
    quote_id: z.string(),
    zip_code: z.string(),
    created_at: z.string(),
    /** The made-up quote behind "try a sample quote". It costs nothing and cannot be corrected. */
    sample: z.boolean(),
    /** The total or the job is the owner's word rather than our reading. */
    corrected: z.boolean(),
  }),
  z.union([verdictSchema, pendingSchema]),
);

export type AnalysisRecord = z.infer<typeof analysisRecordSchema>;
export type ScoredRecord = Extract<AnalysisRecord, { status: 'complete' }>;
