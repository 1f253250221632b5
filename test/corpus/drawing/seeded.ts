import { createHash } from 'node:crypto';

/** Gives a number from `low` up to `high`. */
export type Random = (low: number, high: number) => number;

/** The same seed always gives the same numbers, so that a document is always drawn alike. */
export function seeded(seed: string): Random {
  let state = createHash('sha256').update(seed).digest().readUInt32BE(0);
  return (low, high) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

export function shuffled<Item>(items: Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random(0, 1) }));
  return keyed.toSorted((a, b) => a.key - b.key).map(({ item }) => item);
}
