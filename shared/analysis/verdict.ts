// What an analysis concludes. Anyone with the link sees it, so it holds our own words and figures
// only: never text copied from the quote. Money is in dollars.
import * as z from 'zod';
import {
  energySchema,
  financingSchema,
  replacementSchema,
  scopeSchema,
} from '../decisions/facts.ts';
import { JOB_IDS } from '../jobs/catalogue.ts';
import { jobFactsSchema } from '../jobs/job-facts.ts';
import { FAILURE_CODES, QUESTION_CODES } from '../problem.ts';

const rangeSchema = z.object({ low: z.number(), typical: z.number(), high: z.number() });

const sourceSchema = z.object({ title: z.string(), url: z.string() });

const lineItemSchema = z.object({
  label: z.string(),
  quantity: z.number().optional(),
  amount: z.number().optional(),
  job: z.enum(JOB_IDS).optional(),
  /** The going rate for this line, where it can be priced alone. */
  range: rangeSchema.optional(),
  /** False for work outside the catalogue, which the score leaves out. */
  scored: z.boolean(),
});

const redFlagSchema = z.object({
  code: z.string(),
  title: z.string(),
  /** What this quote shows. */
  message: z.string(),
  /** Why it matters. */
  why: z.string(),
  severity: z.enum(['high', 'medium', 'low']),
  source: sourceSchema.optional(),
});

const optionSchema = z.object({
  label: z.string(),
  total: z.number(),
  score: z.number().nullable(),
  range: rangeSchema.optional(),
  jobs: z.array(jobFactsSchema),
  /** The option that the record's own total and score describe. */
  chosen: z.boolean(),
});

const safetyAdviceSchema = z.object({
  code: z.string(),
  title: z.string(),
  steps: z.array(z.string()),
  source: sourceSchema.optional(),
});

const repairAdviceSchema = z.object({
  job: z.enum(JOB_IDS),
  /** The measurement that proves the diagnosis. */
  proof: z.string(),
  /** The cheaper fault that is often mistaken for it. */
  mistaken_for: z.string(),
  urgency: z.enum(['now', 'soon', 'can_wait']),
  urgency_note: z.string(),
});

export const analysisDataSchema = z.object({
  jobs: z.array(jobFactsSchema),
  line_items: z.array(lineItemSchema),
  parts_labor: z
    .object({ parts: z.number(), labor: z.number(), source: z.enum(['quote', 'estimate']) })
    .nullable(),
  options: z.array(optionSchema),
  red_flags: z.array(redFlagSchema),
  negotiation_tips: z.array(z.string()),
  /** Shown before anything about price, score or no score. */
  safety: z.array(safetyAdviceSchema),
  repair_advice: z.array(repairAdviceSchema),
  problem: z
    .object({ code: z.enum([...FAILURE_CODES, ...QUESTION_CODES]), message: z.string() })
    .optional(),
  /** Amounts that may be the total, likeliest first, to offer when asking. */
  possible_totals: z.array(z.number()).optional(),
  headline: z.string().optional(),
  /** The price that was scored: the total, less any work outside the catalogue. */
  scored_amount: z.number().optional(),
  typical_estimate: z.number().optional(),
  target_price: z.number().optional(),
  unusually_low: z.boolean().optional(),
  /** A fact that moves the price is missing; `missing_facts` names it. */
  provisional: z.boolean().optional(),
  missing_facts: z
    .array(z.object({ job: z.enum(JOB_IDS), fact: jobFactsSchema.keyof() }))
    .optional(),
  place: z.string().optional(),
  basis: z
    .object({ kind: z.enum(['installs', 'survey', 'guides']), summary: z.string() })
    .optional(),
  /** The ISO day whose dollars the range is in. */
  priced_on: z.string().optional(),
  /** The years that the quote promises, where it states them. */
  warranty: z
    .object({ parts_years: z.number().optional(), labor_years: z.number().optional() })
    .optional(),
  scope: scopeSchema.optional(),
  financing: financingSchema.optional(),
  /** On a repair quote. */
  replacement: replacementSchema.optional(),
  /** In years, where the quote states it. */
  system_age: z.number().optional(),
  /** On a quote with several options. */
  energy: energySchema.optional(),
  /** The document is a bill that has been paid, so there is no price left to agree. */
  bill_paid: z.boolean().optional(),
});

const unscored = {
  total_quote_amount: z.number().nullable(),
  low_estimate: z.null(),
  high_estimate: z.null(),
  overall_score: z.null(),
};

const explained = { reasons: z.string(), notes: z.string(), analysis_data: analysisDataSchema };

/** `reasons` and `notes` hold one paragraph per line. */
export const verdictSchema = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('complete'),
    total_quote_amount: z.number(),
    low_estimate: z.number(),
    high_estimate: z.number(),
    overall_score: z.number(),
    ...explained,
  }),
  z.object({ status: z.enum(['needs_input', 'failed']), ...unscored, ...explained }),
]);

export const pendingSchema = z.object({
  status: z.enum(['awaiting_upload', 'analyzing']),
  ...unscored,
  ...explained,
});

export type AnalysisData = z.infer<typeof analysisDataSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Pending = z.infer<typeof pendingSchema>;
export type RedFlag = z.infer<typeof redFlagSchema>;
