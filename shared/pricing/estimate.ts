import * as z from 'zod';
import type { JobFacts } from '../jobs/job-facts.ts';
import { toCents } from '../money.ts';
import { findPlace } from '../places/find-place.ts';
import { ok, refuse, type Result } from '../problem.ts';
import { edgesOf, totalOf, type UncertainCost } from './cost.ts';
import type { Estimate, EstimateRequest, PriceRange } from './estimate-types.ts';
import { basisOf, placeNotes, reachNotes } from './evidence.ts';
import { placeEffect } from './localize.ts';
import { onOneBill, separateJobs } from './one-bill.ts';
import { missingFacts, priceJob } from './price-job.ts';
import type { PriceModel } from './price-model.ts';
import fittedModel from './tables/model.json' with { type: 'json' };
import { usableFacts } from './usable-facts.ts';

const PRICED_YEARS = { first: 2000, last: 2040 };
const isoDay = z.iso.date();

/** The going rate for the jobs on one bill. Refuses with `unknown_zip` or `invalid_job`. */
export function estimateJobs(request: EstimateRequest): Result<Estimate> {
  return estimateWith(fittedModel, request);
}

/** The same with another fit, which is how the model is tested on jobs that it has not seen. */
export function estimateWith(model: PriceModel, request: EstimateRequest): Result<Estimate> {
  const place = findPlace(request.zip);
  if (!place.ok) return place;
  const date = request.date.slice(0, 10);
  const year = Number(date.slice(0, 4));
  if (!isoDay.safeParse(date).success || year < PRICED_YEARS.first || year > PRICED_YEARS.last) {
    const years = `${PRICED_YEARS.first} to ${PRICED_YEARS.last}`;
    return refuse('invalid_job', `We cannot price the date "${date}". Use YYYY-MM-DD, ${years}.`);
  }

  const jobs: JobFacts[] = [];
  for (const given of request.jobs) {
    const facts = usableFacts(given);
    if (!facts.ok) return facts;
    jobs.push(facts.value);
  }
  if (jobs.length === 0) return refuse('invalid_job', 'There is no job to price.');

  const setting = { place: place.value, date };
  const alone = new Map(jobs.map((facts) => [facts, priceJob(facts, setting, model)]));
  const billed = separateJobs(jobs).map((facts) => ({
    facts,
    price: alone.get(facts) ?? priceJob(facts, setting, model),
  }));
  const bill = onOneBill(billed.map(({ price }) => price));
  const main = billed.reduce((dearest, next) =>
    totalOf(next.price.cost) > totalOf(dearest.price.cost) ? next : dearest,
  );

  const { low, typical, high, partsShare } = rangeOf(bill);
  return ok({
    low,
    typical,
    high,
    partsShare,
    jobs: [...alone].map(([facts, price]) => ({
      job: facts.job,
      ...rangeOf(price),
      missing: missingFacts(facts, model),
    })),
    place: place.value.name,
    basis: basisOf(main.facts.job, model),
    notes: [
      ...placeNotes(place.value, placeEffect(main.price.cost, main.facts.job, place.value, model)),
      ...new Set(billed.flatMap(({ facts }) => reachNotes(facts.job, setting, model))),
    ],
  });
}

/** To the dollar: cents would claim a precision that no estimate has. */
function rangeOf(price: UncertainCost): PriceRange & { partsShare: number } {
  const { cost } = price;
  const typical = totalOf(cost);
  const { low, high } = edgesOf(price);
  return {
    low: toCents(Math.round(low)),
    typical: toCents(Math.round(typical)),
    high: toCents(Math.round(high)),
    partsShare: Math.round((100 * (cost.parts + cost.refrigerant)) / typical) / 100,
  };
}
