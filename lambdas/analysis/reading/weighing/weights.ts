import type { Clue, Weights } from './guess.ts';

/**
 * The clues of each weight, as one string. An entry for each clue would cost a Lambda's cold start
 * a quarter of a second to parse.
 */
export type PackedWeights = Record<string, string>;

/** Unlike a line break it needs no escape, which is slow to parse too. */
const BETWEEN_CLUES = '^';

export function packWeights(weights: Weights): PackedWeights {
  const byWeight = new Map<number, Clue[]>();
  for (const [clue, weight] of weights) {
    if (clue.includes(BETWEEN_CLUES)) throw new Error(`The clue "${clue}" cannot be packed.`);
    const clues = byWeight.get(weight) ?? [];
    clues.push(clue);
    byWeight.set(weight, clues);
  }
  return Object.fromEntries(
    [...byWeight]
      .toSorted(([a], [b]) => b - a)
      .map(([weight, clues]) => [weight.toFixed(2), clues.toSorted().join(BETWEEN_CLUES)]),
  );
}

export function unpackWeights(packed: PackedWeights): Weights {
  const weights = new Map<Clue, number>();
  for (const [digits, clues] of Object.entries(packed)) {
    const weight = Number(digits);
    for (const clue of clues.split(BETWEEN_CLUES)) weights.set(clue, weight);
  }
  return weights;
}
