import { unscoredVerdict } from '../../../shared/analysis/unscored.ts';
import type { AnalysisData, Verdict } from '../../../shared/analysis/verdict.ts';
import type { Mark } from '../../../shared/api/quotes.ts';
import { toDollars } from '../../../shared/money.ts';
import { findPlace } from '../../../shared/places/find-place.ts';
import type { Problem } from '../../../shared/problem.ts';
import { isOtherPaper } from '../reading/doubts/messages.ts';
import type { Evidence, Quote } from '../reading/quote.ts';
import { negotiationTips, targetPrice } from './advice/negotiation-tips.ts';
import { writeNotes } from './advice/notes.ts';
import { missingFacts, writeHeadline, writeReasons } from './advice/reasons.ts';
import { repairAdvice } from './advice/repair-advice.ts';
import { decisionFacts } from './decision-facts.ts';
import { findRedFlags, type RaisedFlag } from './red-flags/find-red-flags.ts';
import { reviewOf, type Review } from './review.ts';
import { findHazards } from './safety/find-hazards.ts';
import { appraise, type Appraisal } from './scoring/appraise.ts';
import { describeLines } from './scoring/line-by-line.ts';
import { scoreOptions } from './scoring/options.ts';
import { splitPartsLabor } from './scoring/parts-labor.ts';

const MOST_MARKS_PER_FACT = 4;
const MOST_TOTALS_OFFERED = 6;

/** The verdict is for anyone with the link. The marks hold the quote's own words: owner only. */
export function judgeQuote(
  quote: Quote,
  { zip, today }: { zip: string; today: string },
): { verdict: Verdict; marks: Mark[] } {
  const review = reviewOf(quote, zip, today);
  const place = findPlace(zip);
  const appraised = place.ok ? appraise(review) : place;
  const appraisal = appraised.ok ? appraised.value : undefined;
  // Our flags say nothing true of any other paper.
  const isFlaggable = place.ok && !isOtherPaper(quote.doubt);
  const flags = isFlaggable
    ? findRedFlags({ ...review, state: place.value.state ?? '', appraisal })
    : [];
  const hazards = findHazards(review);

  const findings: AnalysisData = {
    jobs: review.jobs,
    line_items: describeLines(appraisal?.lines ?? quote.lineItems),
    parts_labor: splitPartsLabor(quote, appraisal),
    options: scoreOptions(review, appraisal),
    red_flags: flags.map(({ flag }) => flag),
    negotiation_tips: [],
    safety: hazards.map(({ advice }) => advice),
    repair_advice: [],
    ...(isFlaggable && decisionFacts(review, place.value, appraisal)),
  };
  const verdict = appraised.ok
    ? scoredVerdict(review, appraised.value, flags, findings)
    : question(quote, appraised.problem, findings);
  const marks = [
    ...marksOf('total', quote.total?.evidence ?? []),
    ...quote.jobs.flatMap(({ evidence }) => marksOf('job', evidence)),
    ...flags.flatMap(({ flag, evidence }) => marksOf(flag.code, evidence)),
  ];
  return { verdict, marks };
}

function scoredVerdict(
  review: Review,
  appraisal: Appraisal,
  flags: RaisedFlag[],
  findings: AnalysisData,
): Verdict {
  const { total, price, estimate, score } = appraisal;
  const { partsYears, laborYears } = review.warranty;
  const missing = missingFacts(estimate);
  const target = targetPrice(appraisal);
  return {
    status: 'complete',
    total_quote_amount: toDollars(total),
    low_estimate: toDollars(estimate.low),
    high_estimate: toDollars(estimate.high),
    overall_score: score,
    reasons: writeReasons(review, appraisal, findings).join('\n'),
    notes: writeNotes(review, appraisal).join('\n'),
    analysis_data: {
      ...findings,
      negotiation_tips: negotiationTips(review, appraisal, flags),
      repair_advice: repairAdvice(review.jobs),
      headline: writeHeadline(appraisal),
      scored_amount: toDollars(price),
      typical_estimate: toDollars(estimate.typical),
      target_price: target && toDollars(target),
      unusually_low: price < estimate.low,
      provisional: missing.length > 0,
      missing_facts: missing,
      place: estimate.place,
      basis: estimate.basis,
      priced_on: review.day,
      warranty:
        (partsYears ?? laborYears)
          ? { parts_years: partsYears, labor_years: laborYears }
          : undefined,
    },
  };
}

function question(quote: Quote, problem: Problem, findings: AnalysisData): Verdict {
  const total = quote.total?.value;
  const totals = new Set([total ?? 0, ...quote.possibleTotals].filter((amount) => amount > 0));
  const possible_totals = [...totals].slice(0, MOST_TOTALS_OFFERED).map(toDollars);
  return unscoredVerdict(
    problem,
    { ...findings, possible_totals },
    total ? toDollars(total) : null,
  );
}

function marksOf(fact: string, evidence: Evidence[]): Mark[] {
  return evidence.slice(0, MOST_MARKS_PER_FACT).map((place) => ({ ...place, fact }));
}
