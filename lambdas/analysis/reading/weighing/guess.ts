/** A named observation, such as "before=total", which has a fitted weight. */
export type Clue = string;

/** The places where one thing is seen, each with its clues. The most telling place counts most. */
export type Sightings = Clue[][];

/** One possible answer, and all that speaks for or against it. */
export interface Guess<Value> {
  value: Value;
  grounds: Sightings[];
}

export interface Weighed<Value> {
  value: Value;
  /** From 0 to 1. Those of all the guesses add up to 1. */
  probability: number;
}

export type Weights = ReadonlyMap<Clue, number>;

/** The last guess of every list: none of the others is right. */
export const NONE: Guess<undefined> = { value: undefined, grounds: [[['none']]] };

/** The logarithm of the sum of the exponentials: a maximum that the runners-up add a little to. */
export function softMaximum(scores: number[]): number {
  const most = Math.max(...scores);
  return most + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - most), 0));
}

/** The guesses, likeliest first. */
export function weigh<Value>(guesses: Guess<Value>[], weights: Weights): Weighed<Value>[] {
  const weightOf = (clues: Clue[]): number =>
    clues.reduce((sum, clue) => sum + (weights.get(clue) ?? 0), 0);
  const distinct = [...new Set(guesses.flatMap(({ grounds }) => grounds))];
  const strengths = new Map(distinct.map((each) => [each, softMaximum(each.map(weightOf))]));
  const scores = guesses.map(({ grounds }) =>
    grounds.reduce((sum, each) => sum + (strengths.get(each) ?? 0), 0),
  );
  const all = softMaximum(scores);
  return guesses
    .map(({ value }, at) => ({ value, probability: Math.exp((scores[at] ?? 0) - all) }))
    .toSorted((a, b) => b.probability - a.probability);
}

export function chanceOfYes(guesses: Guess<boolean>[], weights: Weights): number {
  return weigh(guesses, weights).find(({ value }) => value)?.probability ?? 0;
}

/** The likeliest answer, and those of the next few that have a chance. "None of these" is left out. */
export function likeliest<Value>(
  weighed: Weighed<Value | undefined>[],
  { most, leastChance }: { most: number; leastChance: number },
): Weighed<Value>[] {
  return weighed
    .flatMap(({ value, probability }) => (value === undefined ? [] : [{ value, probability }]))
    .slice(0, most)
    .filter(({ probability }, at) => at === 0 || probability >= leastChance);
}

/** Answers with one key as one answer, likeliest first. The first of them speaks for the rest. */
export function pooled<Value>(
  weighed: Weighed<Value>[],
  keyOf: (value: Value) => string | number,
): Weighed<Value>[] {
  const byKey = new Map<string | number, Weighed<Value>>();
  for (const { value, probability } of weighed) {
    const known = byKey.get(keyOf(value)) ?? { value, probability: 0 };
    byKey.set(keyOf(value), { ...known, probability: known.probability + probability });
  }
  return [...byKey.values()].toSorted((a, b) => b.probability - a.probability);
}

/** A ratio or a size, as a step on a logarithmic scale with so many steps to a doubling. */
export function stepOf(ratio: number, stepsToDouble = 1): number {
  return Math.round(Math.log2(Math.min(Math.max(ratio, 1 / 64), 2 ** 20)) * stepsToDouble);
}

/** The names of the tests that hold. */
export function cluesWhere(tests: Record<Clue, unknown>): Clue[] {
  return Object.keys(tests).filter((name) => tests[name]);
}
