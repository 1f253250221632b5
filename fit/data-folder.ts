// The data folder's files, checked and typed. docs/pricing-method.md says where each comes from.
import { parse } from 'csv-parse/sync';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { JOB_IDS } from '../shared/jobs/catalogue.ts';

const number = z.string().min(1).transform(Number).pipe(z.number());
const numberOrBlank = z.union([z.literal('').transform(() => undefined), number]);
const text = z.string();

const installSchema = z.object({
  id: number,
  date: z.iso.date(),
  zip: text,
  indoor_units: numberOrBlank,
  capacity_5f_btuh: numberOrBlank,
  brand: text,
  total_cost_usd: numberOrBlank,
});

const surveySchema = z.object({
  job: z.enum(['central_ac', 'heating_equipment']),
  area: text,
  division: numberOrBlank,
  dollars: text,
  median_usd: number,
  sample_jobs: number,
});

const equationSchema = z.object({
  measure: text,
  m1_mid: number,
  m2_mid: number,
  intercept_mid: number,
  retrofit_multiplier: number,
  retrofit_adder: number,
});

const publishedSchema = z
  .object({
    job: z.enum(JOB_IDS),
    variant: text,
    unit: z.enum(['job', 'lb', 'linear_ft', 'duct_run']),
    low_usd: numberOrBlank,
    typical_usd: numberOrBlank,
    high_usd: numberOrBlank,
    year: numberOrBlank,
    source_kind: z.enum([
      'programme_data',
      'marketplace',
      'survey',
      'contractor',
      'guide',
      'retailer',
      'content_site',
    ]),
    url: z.url(),
  })
  .refine(
    (row) => row.typical_usd ?? (row.low_usd && row.high_usd),
    'needs a typical price, or a low and a high',
  );

const zipSchema = z.object({ zip: text, city: text, county_fips: text });

const countySchema = z.object({
  county_fips: text,
  state: text,
  county: text,
  cbsa_type: text,
  iecc_zone: text,
  wage_area_name: text,
  wage_l3: numberOrBlank,
  rpp_all: number,
});

const indexSchema = z.object({
  month: text,
  ppi_hvac_equipment: numberOrBlank,
  cpi_u: numberOrBlank,
  cpi_u_seasonally_adjusted: numberOrBlank,
});

/** What `npm run export:paid` writes. */
const paidSchema = z.object({
  job: z.enum(JOB_IDS),
  tons: numberOrBlank,
  btu: numberOrBlank,
  zones: numberOrBlank,
  pounds: numberOrBlank,
  duct_feet: numberOrBlank,
  quantity: numberOrBlank,
  warranty_part: z.union([z.literal('').transform(() => undefined), z.stringbool()]),
  // A spreadsheet drops leading zeros.
  zip3: text.regex(/^\d{1,3}$/).transform((digits) => digits.padStart(3, '0')),
  month: text.regex(/^\d{4}-(0[1-9]|1[0-2])$/),
  paid_usd: number.pipe(z.number().positive()),
});

export type PublishedRow = z.infer<typeof publishedSchema>;
export type SurveyRow = z.infer<typeof surveySchema>;

export interface PriceData {
  installs: z.infer<typeof installSchema>[];
  survey: SurveyRow[];
  equations: z.infer<typeof equationSchema>[];
  published: PublishedRow[];
  zips: z.infer<typeof zipSchema>[];
  counties: z.infer<typeof countySchema>[];
  index: z.infer<typeof indexSchema>[];
  paid: z.infer<typeof paidSchema>[];
}

const FURTHER_PRICES = fileURLToPath(new URL('sources/further-prices.csv', import.meta.url));

/** A fault in the data folder, whose message says all that its reader needs. */
export class DataError extends Error {}

export function defaultDataFolder(): string {
  return resolve(process.env.REFERENCE_DATA ?? '../shared/data', 'prices');
}

function readRows<Row>(path: string, schema: z.ZodType<Row>): Row[] {
  if (!existsSync(path))
    throw new DataError(
      `${path} is missing. docs/pricing-method.md lists the data folder's files.`,
    );
  const rows: unknown[] = parse(readFileSync(path), {
    columns: true,
    bom: true,
    skip_empty_lines: true,
  });
  return rows.map((row, at) => {
    const parsed = schema.safeParse(row);
    if (parsed.success) return parsed.data;
    throw new DataError(`${path}, line ${at + 2}: ${z.prettifyError(parsed.error)}`);
  });
}

/** The one file that may be absent: there is none until owners have answered. */
export function readPaidPrices(folder: string): PriceData['paid'] {
  const path = join(folder, 'paid_prices.csv');
  return existsSync(path) ? readRows(path, paidSchema) : [];
}

export function readPriceData(folder: string): PriceData {
  return {
    installs: readRows(join(folder, 'masscec_minisplit_jobs.csv'), installSchema),
    survey: readRows(join(folder, 'ahs_2023_job_costs.csv'), surveySchema),
    equations: readRows(join(folder, 'remdb_2024_hvac.csv'), equationSchema),
    published: [
      ...readRows(join(folder, 'published_prices.csv'), publishedSchema),
      ...readRows(FURTHER_PRICES, publishedSchema),
    ],
    zips: readRows(join(folder, 'zip_county.csv'), zipSchema),
    counties: readRows(join(folder, 'county_factors.csv'), countySchema),
    index: readRows(join(folder, 'price_index_monthly.csv'), indexSchema),
    paid: readPaidPrices(folder),
  };
}
