import * as z from 'zod';
import type { ScoredRecord } from '../../analysis/record.ts';
import { jobFactsSchema } from '../../jobs/job-facts.ts';

/** A job and its size. `warranty_part` tells a labor-only price from a whole one. */
export const paidJobSchema = jobFactsSchema.pick({
  job: true,
  tons: true,
  btu: true,
  zones: true,
  pounds: true,
  duct_feet: true,
  quantity: true,
  warranty_part: true,
});

/** All that is kept of "what did you pay in the end?". Prices are in dollars. */
export const paidPriceSchema = z.object({
  jobs: z.array(paidJobSchema),
  zip3: z.string().regex(/^\d{3}$/),
  /** "2026-12": the quote's month. */
  month: z.string().regex(/^\d{4}-\d\d$/),
  quoted: z.number(),
  paid: z.number(),
});

export type PaidPrice = z.infer<typeof paidPriceSchema>;

/** The prices are rounded, since an exact one would pick out its quote. */
export function paidPriceOf(record: ScoredRecord, paid: number): PaidPrice {
  const { jobs, priced_on = record.created_at, scored_amount } = record.analysis_data;
  return {
    jobs: jobs.map((facts) => paidJobSchema.parse(facts)),
    zip3: record.zip_code.slice(0, 3),
    month: priced_on.slice(0, 7),
    quoted: Number((scored_amount ?? record.total_quote_amount).toPrecision(2)),
    paid: Math.round(Number(paid.toPrecision(3))),
  };
}
