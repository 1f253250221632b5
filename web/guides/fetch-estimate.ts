import * as z from 'zod';
import type { JobFacts } from '../../shared/jobs/job-facts.ts';
import { post, type Answer } from '../api/call-api.ts';

const estimateSchema = z.object({
  low: z.number(),
  typical: z.number(),
  high: z.number(),
  parts: z.number(),
  labor: z.number(),
  place: z.string(),
  basis: z.object({ summary: z.string() }),
  notes: z.array(z.string()),
});

export type LocalEstimate = z.infer<typeof estimateSchema>;

export function fetchEstimate(zip: string, facts: JobFacts): Promise<Answer<LocalEstimate>> {
  return post('estimate', { zip, ...facts }, estimateSchema);
}
