import * as z from 'zod';
import { analysisRecordSchema, type AnalysisRecord } from '../../shared/analysis/record.ts';
import { quoteDocumentSchema, type QuoteDocument } from '../../shared/api/quotes.ts';
import { ROUTES } from '../../shared/api/routes.ts';
import type { JobFacts } from '../../shared/jobs/job-facts.ts';
import { get, post, type Answer } from './call-api.ts';

/** A quote in its owner's words. The total is in dollars. */
export interface StatedQuote {
  total: number;
  jobs: JobFacts[];
  zipCode: string;
}

export function fetchAnalysis(quoteId: string): Promise<Answer<AnalysisRecord>> {
  const path = ROUTES['quote-analyses'].path.replace('{quoteId}', encodeURIComponent(quoteId));
  return get(path, analysisRecordSchema);
}

export function fetchDocument(quoteId: string): Promise<Answer<QuoteDocument>> {
  return post('quote-document', { quoteId }, quoteDocumentSchema);
}

export function correctQuote(
  quoteId: string,
  changes: Partial<StatedQuote>,
): Promise<Answer<AnalysisRecord>> {
  return post('correct-quote', { quoteId, ...changes }, analysisRecordSchema);
}

export function deleteQuote(quoteId: string): Promise<Answer<unknown>> {
  return post('delete-quote', { quoteId }, z.unknown());
}
