import * as z from 'zod';
import { isoDay } from '../../shared/calendar.ts';
import {
  estimateInputSchema,
  priceOneJob,
  tidyEstimateInput,
} from '../../shared/pricing/price-one-job.ts';
import { refuse } from '../../shared/problem.ts';
import { jsonHandler, type ApiHandler } from '../http/api-handler.ts';

const jobSchema = z.preprocess(tidyEstimateInput, estimateInputSchema);

export const handler: ApiHandler = jsonHandler(jobSchema, (job, { requestedAt }) => {
  // With no price there is no score: that is what an analysis buys.
  const priced = priceOneJob({ ...job, price: undefined }, isoDay(requestedAt));
  if (priced.ok) return priced;
  const { code, message } = priced.problem;
  return refuse(code === 'unknown_zip' ? code : 'invalid_job', message);
});
