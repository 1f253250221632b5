import type { Cents } from '../../../../shared/money.ts';
import type { Findings } from '../doubts/findings.ts';
import type { Reason } from '../doubts/messages.ts';
import { likeliest, weigh, type Weighed, type Weights } from './guess.ts';
import { sumGuesses, type Sum } from './sum-guesses.ts';
import { totalGuesses } from './total-guesses.ts';

const MAINS_KEPT = { most: 4, leastChance: 0.02 };

function likeliestFirst(totals: Weighed<Sum>[]): Weighed<Sum>[] {
  const byAmount = new Map<Cents, Weighed<Sum>>();
  for (const { value, probability } of totals.toSorted((a, b) => b.probability - a.probability)) {
    const known = byAmount.get(value.cents) ?? { value, probability: 0 };
    byAmount.set(value.cents, { ...known, probability: known.probability + probability });
  }
  return [...byAmount.values()].toSorted((a, b) => b.probability - a.probability);
}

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
  return likeliestFirst(sums.filter(({ value }) => value.cents > 0));
}
