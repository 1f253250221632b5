import { describe, expect, it } from 'vitest';
import type { AnalysisRecord } from '../../../shared/analysis/record.ts';
import { shownFacts } from '../../job-form/check-draft.ts';
import { draftOf } from './correction.ts';

function factsAskedOfAFurnace(code: string) {
  const analysis_data = { jobs: [{ job: 'furnace' }], problem: { code, message: '' } };
  const { jobs } = draftOf({ total_quote_amount: 1800, analysis_data } as AnalysisRecord);
  return jobs.flatMap(shownFacts);
}

describe('the form for a question', () => {
  it("asks who supplies an install's equipment only where the scope is in doubt", () => {
    expect(factsAskedOfAFurnace('scope_unclear')).toContain('warranty_part');
    expect(factsAskedOfAFurnace('total_unclear')).not.toContain('warranty_part');
  });
});
