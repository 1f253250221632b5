import * as z from 'zod';
import { refuse } from '../../shared/problem.ts';
import { apiHandler, type ApiHandler } from '../http/api-handler.ts';
import { callerOf } from '../http/caller.ts';
import { connectStores } from '../quotes/stores.ts';
import { myAnalyses } from './my-analyses.ts';

const stores = connectStores();
const beforeSchema = z.coerce.number().int().positive().optional();

export const handler: ApiHandler = apiHandler((event) => {
  const before = beforeSchema.safeParse(event.queryStringParameters?.before);
  if (!before.success) return refuse('bad_request', "before: must be an earlier answer's `next`");
  return myAnalyses(stores, callerOf(event).accessToken, before.data);
});
