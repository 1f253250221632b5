// One line of `npm run estimate`: its JSON in, its answer out.
import type * as z from 'zod';
import { JOB_IDS, JOBS } from '../jobs/catalogue.ts';
import { formatDollars } from '../money.ts';
import { bandOf } from '../analysis/score-band.ts';
import { ok, refuse, type Result } from '../problem.ts';
import { estimateInputSchema, priceOneJob, tidyEstimateInput } from './price-one-job.ts';
import type { EstimateInput, PricedJob } from './price-one-job.ts';

export type PricedLine = Result<{ input: EstimateInput; priced: PricedJob }>;

export function priceLine(line: string, today: string): PricedLine {
  const text = line.trim();
  if (text === '') return refuse('invalid_job', 'The line is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse('invalid_job', `The line is not JSON: ${text.slice(0, 40)}`);
  }
  const input = estimateInputSchema.safeParse(tidyEstimateInput(json), { reportInput: true });
  if (!input.success) return refuse('invalid_job', input.error.issues.map(explain).join(' '));
  const priced = priceOneJob(input.data, today);
  return priced.ok ? ok({ input: input.data, priced: priced.value }) : priced;
}

function explain({ path, input, message }: z.core.$ZodIssue): string {
  const field = path.join('.');
  if (field === '') return 'The line must be a JSON object with "zip" and "job".';
  if (input === undefined) return `"${field}" is missing.`;
  const value = JSON.stringify(input).slice(0, 40);
  if (field === 'job') return `Unknown job ${value}. The jobs are ${JOB_IDS.join(', ')}.`;
  return `"${field}" cannot be ${value}. ${message}.`;
}

export function lineAsJson(line: PricedLine): string {
  if (!line.ok) return JSON.stringify({ error: line.problem.message });
  const { low, typical, high, score } = line.value.priced;
  return JSON.stringify({ low, typical, high, score });
}

export function lineAsReport(line: PricedLine, lineNumber: number): string {
  if (!line.ok) return `Line ${lineNumber}: ${line.problem.message}\n`;
  const { input, priced } = line.value;
  const { low, typical, high, parts, labor, score, missing } = priced;
  return [
    `${JOBS[input.job].label} in ${priced.place}`,
    `  Going rate  ${formatDollars(low)} to ${formatDollars(high)}, typically ${formatDollars(typical)}`,
    `  Split       about ${formatDollars(parts)} parts and ${formatDollars(labor)} labor`,
    ...(score === undefined || input.price === undefined
      ? []
      : [`  Score       ${score} (${bandOf(score).name}) for ${formatDollars(input.price)}`]),
    ...(missing.length > 0 ? [`  Not given   ${missing.join(', ')}, so the range is wider`] : []),
    `  Basis       ${priced.basis.summary}`,
    ...priced.notes.map((note) => `  ${note}`),
    '',
  ].join('\n');
}
