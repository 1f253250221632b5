import type { Findings } from '../doubts/findings.ts';
import type { Reason } from '../doubts/messages.ts';
import { likeliest, pooled, weigh, type Weighed, type Weights } from './guess.ts';
import { sumGuesses, type Sum } from './sum-guesses.ts';
import { totalGuesses } from './total-guesses.ts';

const MAINS_KEPT = { most: 4, leastChance: 0.02 };

/** The amounts that the work may cost, likeliest first. */
export function likelyTotals(
  findings: Findings,
  reason: Reason | undefined,
  weights: { total: Weights; sum: Weights },
): Weighed<Sum>[] {
  const mains = likeliest(weigh(totalGuesses(findings, reason), weights.total), MAINS_KEPT);
  const sums = mains.flatMap((main) =>
    weigh(sumGuesses(findings, main.value), weights.sum).map(({ value, probability }) => ({
      value,
      probability: probability * main.probability,
    })),
  );
  const possible = sums.filter(({ value }) => value.cents > 0);
  return pooled(
    possible.toSorted((a, b) => b.probability - a.probability),
    ({ cents }) => cents,
  );
}
