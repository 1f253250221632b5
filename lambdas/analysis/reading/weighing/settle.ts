import { areJobsInDoubt, paperTrouble, reasonToAsk, reasonToRefuse } from '../doubts/doubt.ts';
import { hasSameJobs, totalOf, type Findings } from '../doubts/findings.ts';
import { DOUBTS, type Reason } from '../doubts/messages.ts';
import { clashingAmounts } from '../money/neighbours.ts';
import { oncePer } from '../once-per.ts';
import { isAPartInDoubt } from './free-part-guesses.ts';
import { weigh, type Weights } from './guess.ts';
import { paperDoubt } from './paper-guesses.ts';
import { isSmallEnoughToWeigh, readingGuesses, type Reading } from './readings.ts';
import fitted from './weights.json' with { type: 'json' };
import { unpackWeights } from './weights.ts';

export interface Settled {
  findings: Findings;
  reason?: Reason;
  /** Whether the jobs may stand once the owner has answered a question on the total. */
  areJobsSure: boolean;
}

/** The models have already counted the rules' vote, so the bar is no lower where the rules agree. */
const LEAST_TO_SCORE = 0.85;
const SURE = 0.9;
/** Under this, a reading is not even worth offering in the form. */
const LEAST_TO_OFFER = 0.15;

/** Unpacked at first use, since most requests to the functions that carry them read no document. */
const modelsOf = oncePer((packed: typeof fitted): Record<keyof typeof fitted, Weights> => ({
  paper: unpackWeights(packed.paper),
  total: unpackWeights(packed.total),
  sum: unpackWeights(packed.sum),
  jobs: unpackWeights(packed.jobs),
  freePart: unpackWeights(packed.freePart),
  reading: unpackWeights(packed.reading),
}));

/** The rules' own reason says more than ours, so long as it is about the part that is unsure. */
function questionOn({ ofTotal, ofJobs }: Reading, byRules: Reason | undefined): Reason {
  const code = byRules ? DOUBTS[byRules].code : '';
  if (ofTotal < SURE) return byRules && !code.startsWith('job') ? byRules : 'unsure_total';
  if (ofJobs < SURE)
    return byRules && !code.startsWith('total') ? byRules : 'several_possible_jobs';
  return byRules ?? 'unsure_reading';
}

/** The rules' doubt stands where it is about this very reading, and rests on something that the models cannot see. */
function bindingDoubt(
  { findings }: Reading,
  byRules: Findings,
  reason?: Reason,
): Reason | undefined {
  if (reason === 'deposit_only' || byRules.choice?.undecidable) return reason;
  const clashing = byRules.statements.flatMap(({ figures, text }) =>
    clashingAmounts(figures, text),
  );
  if (clashing.some(({ cents }) => cents === totalOf(findings))) return 'several_prices';
  if (totalOf(findings) !== totalOf(byRules)) return undefined;
  const isSpokenAgainst = hasSameJobs(findings, byRules) && byRules.offer.isSpokenAgainst;
  return reason === 'discount_pending' || isSpokenAgainst ? reason : undefined;
}

export function settleByRules(findings: Findings): Settled {
  const reason = paperTrouble(findings) ?? reasonToAsk(findings);
  return { findings, reason, areJobsSure: !areJobsInDoubt(findings) };
}

/** Weighs the rules' reading against its rivals, and says whether the likeliest may be scored. */
export function settle(byRules: Findings): Settled {
  if (!isSmallEnoughToWeigh(byRules)) return settleByRules(byRules);
  const reason = reasonToAsk(byRules);
  const models = modelsOf(fitted);
  const guesses = readingGuesses(byRules, reason, models);
  const { value: best, probability = 0 } =
    weigh(guesses, models.reading).find(({ value }) => value) ?? {};
  const otherPaper = paperDoubt(byRules, best?.findings ?? byRules, models.paper);
  // The other models know only HVAC quotes, so any other paper keeps the rules' total.
  if (!best || otherPaper || (reason && best.ofTotal * best.ofJobs < LEAST_TO_OFFER)) {
    const settled = settleByRules(byRules);
    return { ...settled, reason: otherPaper ?? settled.reason };
  }

  const refusal = reasonToRefuse(best.findings);
  // The last model is too sure of a long document, so the others keep half the say.
  const confidence = Math.sqrt(probability * best.ofTotal * best.ofJobs);
  const isLikely = confidence >= LEAST_TO_SCORE;
  const question =
    bindingDoubt(best, byRules, reason) ?? (isLikely ? undefined : questionOn(best, reason));
  const ofAPart = isAPartInDoubt(best.findings, models.freePart) ? 'unsure_part' : undefined;
  return {
    findings: best.findings,
    reason: refusal ?? question ?? ofAPart,
    areJobsSure: best.ofJobs >= SURE && !best.findings.offer.isSpokenAgainst,
  };
}
