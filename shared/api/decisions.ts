import * as z from 'zod';
import { analysisDataSchema } from '../analysis/verdict.ts';
import { energySchema } from '../decisions/facts.ts';
import { ownerRequestSchema } from './quotes.ts';

export const MOST_BIDS = 5;

/** Something that at least one bid includes, and where this bid stands on it. */
const scopeEntrySchema = z.object({
  item: z.string(),
  label: z.string(),
  status: z.enum(['included', 'excluded', 'not_mentioned']),
  /** What was added to this bid for it: another bid's own line, or the price model's estimate. */
  added: z.object({ amount: z.number(), source: z.enum(['bid', 'estimate']) }).optional(),
});

const bidSchema = z.object({
  quote_id: z.string(),
  /** "Bid A", or a tier's name. */
  label: z.string(),
  total: z.number().nullable(),
  /** Work that we do not price, such as a water heater, which is taken off to compare. */
  other_work: z.number(),
  /** The total, less `other_work`, plus what is `missing`. Null with no score. */
  adjusted_total: z.number().nullable(),
  /** The scope items that another bid includes and this one does not. */
  missing: z.array(z.string()),
  /** What it is likely to spend on energy beyond the most efficient bid, over `ENERGY_YEARS`. */
  extra_energy: z.number().optional(),
  score: z.number().nullable(),
  provisional: z.boolean(),
  ...analysisDataSchema.pick({ jobs: true, warranty: true }).shape,
  scope: z.array(scopeEntrySchema),
  /** Their titles. */
  red_flags: z.array(z.string()),
  /** The titles of any safety advice, which comes before the comparison. */
  safety: z.array(z.string()),
  questions: z.array(z.string()),
});

/** How many years of energy bills count toward a bid's value. */
export const ENERGY_YEARS = 10;

/** What `GET compare?ids=A,B` answers. Money is in dollars. */
export const comparisonSchema = z.object({
  bids: z.array(bidSchema),
  /** A quote id, or null where the bids cannot be compared. */
  best: z.string().nullable(),
  /** Tells apart the tiers of one quote, which share its id. */
  best_label: z.string().nullable(),
  why: z.string(),
  /** What could change the answer. */
  cautions: z.array(z.string()),
  energy: energySchema.optional(),
});

export const reportPaidRequestSchema = ownerRequestSchema.extend({
  /** Dollars. */
  paid: z.number().min(1).max(1_000_000),
  consent: z.literal(true, 'must be true: nothing is stored without consent'),
});

/** `recorded` is false where this quote's price had been reported before. */
export const reportPaidResponseSchema = z.object({ recorded: z.boolean() });

export type ScopeEntry = z.infer<typeof scopeEntrySchema>;
export type ComparedBid = z.infer<typeof bidSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
