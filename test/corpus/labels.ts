import * as z from 'zod';
import { jobFactsSchema } from '../../shared/jobs/job-facts.ts';

/** Asked of an install only. */
export const INSTALL_FLAGS = [
  'no_model_numbers',
  'no_permit',
  'no_load_calculation',
  'no_license_number',
  'no_labor_warranty',
] as const;

/** The flags that the document itself settles. */
const DOCUMENT_FLAGS = [
  ...INSTALL_FLAGS,
  'sums_do_not_add_up',
  'over_threshold',
  'recharge_without_leak_search',
  'part_may_be_under_warranty',
  'large_deposit',
  'today_only_price',
  'monthly_payment_only',
  'below_minimum_efficiency',
  'expired_tax_credit',
] as const;

/** The flags that rest on our own price model, and so cannot be labelled independently. */
export const PRICE_FLAGS = [
  'price_far_above_range',
  'price_far_below_range',
  'line_overpriced',
  'high_price_per_pound',
  'repair_over_half_of_replacement',
];

/** "a; b" */
function listOf<Item>(item: z.ZodType<Item, string>) {
  return z
    .string()
    .transform((list) => list.split('; '))
    .pipe(z.array(item))
    .default([]);
}

/** "capacitor", "diagnostic?" or "furnace btu=80000". */
const jobSchema = z.string().transform((label) => {
  const [name = '', ...pairs] = label.split(' ');
  const facts = pairs
    .map((pair) => pair.split('='))
    .map(([key, value]) => [key, JSON.parse(value!)]);
  return {
    facts: jobFactsSchema
      .strict()
      .parse({ job: name.replace('?', ''), ...Object.fromEntries(facts) }),
    optional: name.endsWith('?'),
  };
});

const flagSchema = z
  .string()
  .transform((label) => ({ code: label.replace('?', ''), optional: label.endsWith('?') }))
  .pipe(z.object({ code: z.enum(DOCUMENT_FLAGS), optional: z.boolean() }));

/** docs/reader-evaluation.md explains each label. */
export const labelsSchema = z.strictObject({
  zip: z.string().regex(/^\d{5}$/),
  answer: z.enum(['score', 'ask', 'either', 'refuse']).default('score'),
  total: z.coerce.number().positive().optional(),
  sum: z
    .string()
    .regex(/^[\d.]+( [-+x] [\d.]+)+$/)
    .optional(),
  jobs: listOf(jobSchema),
  flags: listOf(flagSchema),
  safety: listOf(z.enum(['gas_leak', 'carbon_monoxide', 'cracked_heat_exchanger'])),
});

export type Labels = z.infer<typeof labelsSchema>;

/** The factors of each term of a `sum`: "79 + 4 x 90 - 25" is [[79], [4, 90], [-25]]. */
export function productsOf(sum: string): number[][] {
  const terms = sum.replaceAll(' - ', ' + -').split(' + ');
  return terms.map((term) => term.split(' x ').map(Number));
}
