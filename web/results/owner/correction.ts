import type { AnalysisRecord } from '../../../shared/analysis/record.ts';
import { JOBS } from '../../../shared/jobs/catalogue.ts';
import type { FactName } from '../../../shared/jobs/job-facts.ts';
import { formatDollars } from '../../../shared/money.ts';
import type { StatedQuote } from '../../api/analyses.ts';
import { BLANK_JOB, type PriceDraft } from '../../job-form/price-draft.ts';

/** The form, filled with what was read. */
export function draftOf({ total_quote_amount, analysis_data }: AnalysisRecord): PriceDraft {
  // Who supplies the part is not among an install's usual facts, and may be the very question.
  const ofScope: FactName[] =
    analysis_data.problem?.code === 'scope_unclear' ? ['warranty_part'] : [];
  const jobs = analysis_data.jobs.map((read) => ({
    job: read.job,
    read,
    asked: [
      ...(analysis_data.missing_facts ?? []).flatMap(({ job, fact }) =>
        job === read.job && fact !== 'job' ? fact : [],
      ),
      ...(JOBS[read.job].kind === 'service' ? [] : ofScope),
    ],
    typed: {},
  }));
  return {
    total: total_quote_amount === null ? '' : formatDollars(total_quote_amount),
    jobs: jobs.length > 0 ? jobs : [BLANK_JOB],
  };
}

/** None where the only one is already in the form. */
export function totalsToOffer({ total_quote_amount, analysis_data }: AnalysisRecord): number[] {
  const totals = analysis_data.possible_totals ?? [];
  return totals.some((total) => total !== total_quote_amount) ? totals : [];
}

/**
 * What to send. An answer to our question confirms the total and the jobs even as they stood; on a
 * scored quote only what differs is sent, so that the rest stays our reading.
 */
export function changesTo(record: AnalysisRecord, stated: StatedQuote): Partial<StatedQuote> {
  if (record.status !== 'complete') return stated;
  const { total, jobs, zipCode } = stated;
  return {
    ...(total !== record.total_quote_amount && { total }),
    // Both went through the same schema, which writes their keys in one order.
    ...(JSON.stringify(jobs) !== JSON.stringify(record.analysis_data.jobs) && { jobs }),
    ...(zipCode !== record.zip_code && { zipCode }),
  };
}
