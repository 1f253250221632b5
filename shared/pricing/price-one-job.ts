import * as z from 'zod';
import { JOB_IDS } from '../jobs/catalogue.ts';
import { jobFactsSchema, type FactName } from '../jobs/job-facts.ts';
import { asNumber, RESPELL } from '../jobs/spellings.ts';
import { toCents, toDollars } from '../money.ts';
import { ok, type Result } from '../problem.ts';
import type { Estimate } from './estimate-types.ts';
import { estimateJobs } from './estimate.ts';
import { scorePrice } from './score.ts';

/** A plain object schema, so that a route can `.omit({ price: true })`. */
export const estimateInputSchema = jobFactsSchema.extend({
  zip: z.string(),
  job: z.enum(JOB_IDS),
  /** The ISO day whose dollars to price in. */
  date: z.string().optional(),
  /** Dollars, to be scored. */
  price: z.number().positive().optional(),
});

export type EstimateInput = z.infer<typeof estimateInputSchema>;

const RESPELL_INPUT = new Map<string, (value: unknown) => unknown>([
  ...Object.entries(RESPELL),
  ['price', asNumber],
  // A spreadsheet drops a ZIP code's leading zeros.
  ['zip', (zip) => (typeof zip === 'number' && zip > 500 ? String(zip).padStart(5, '0') : zip)],
]);

/** Readies loosely written input for the schema: a null or blank field is unknown, "r410a" is R-410A. */
export function tidyEstimateInput(input: unknown): unknown {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return input;
  const tidy: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(input)) {
    const respell = RESPELL_INPUT.get(name) ?? (name === 'date' ? String : undefined);
    if (respell && value !== null && value !== undefined && value !== '')
      tidy[name] = respell(value);
  }
  return tidy;
}

/** In dollars. */
export interface PricedJob extends Pick<Estimate, 'place' | 'basis' | 'notes'> {
  low: number;
  typical: number;
  high: number;
  /** Only where a price was given. */
  score?: number;
  /** The typical price, split. */
  parts: number;
  labor: number;
  /** The facts that would narrow the range most. */
  missing: FactName[];
}

export function priceOneJob(input: EstimateInput, today: string): Result<PricedJob> {
  const { zip, date = today, price, ...facts } = input;
  const result = estimateJobs({ zip, date, jobs: [facts] });
  if (!result.ok) return result;

  const estimate = result.value;
  const typical = toDollars(estimate.typical);
  const parts = Math.round(typical * estimate.partsShare);
  return ok({
    low: toDollars(estimate.low),
    typical,
    high: toDollars(estimate.high),
    ...(price !== undefined && { score: scorePrice(toCents(price), estimate) }),
    parts,
    labor: typical - parts,
    missing: estimate.jobs.flatMap((job) => job.missing),
    place: estimate.place,
    basis: estimate.basis,
    notes: estimate.notes,
  });
}
