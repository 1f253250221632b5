// Fits the weights of clues so that the right guesses are likely, by averaged AdaGrad with dropout.
import { softMaximum, type Clue } from '../../../lambdas/analysis/reading/weighing/guess.ts';
import { seeded, shuffled } from '../drawing/seeded.ts';
import { withoutRareClues, type Dictionary, type Lesson } from './lessons.ts';

export interface Settings {
  passes: number;
  step: number;
  /** The share of clues hidden at each look, so that no answer comes to rest on a few. */
  dropout: number;
  /** The share of looks at which the rules' own answer is hidden. */
  blind: number;
  /** From 0 to 1: how far a document is let off for being hopeless, as one with a wrong label is. */
  leniency: number;
  /** A clue that fewer documents have gets no weight. */
  leastDocuments: number;
  /** Smaller weights are left out. */
  leastWeight: number;
}

const LEAST_PULL = 1e-3;

/** How much more likely the right guesses become as each sighting's score rises. */
export function pullsOf(
  { grounds, guesses }: Lesson,
  scoreOf: (ids: Int32Array) => number,
  leniency = 0,
) {
  const sightings = grounds.map((each) => each.map(scoreOf));
  const strengths = sightings.map(softMaximum);
  const scores = guesses.map((guess) => guess.grounds.reduce((sum, at) => sum + strengths[at]!, 0));
  const all = softMaximum(scores);
  const right = softMaximum(scores.filter((_, at) => guesses[at]!.isRight));
  const heed = Math.exp(leniency * (right - all));
  const pulls = grounds.map(() => 0);
  guesses.forEach((guess, at) => {
    const pull = (guess.isRight ? Math.exp(scores[at]! - right) : 0) - Math.exp(scores[at]! - all);
    for (const ground of guess.grounds) pulls[ground]! += pull;
  });
  return grounds.flatMap((each, at) =>
    Math.abs(pulls[at]!) < LEAST_PULL
      ? []
      : each.map((ids, index) => ({
          ids,
          pull: heed * pulls[at]! * Math.exp(sightings[at]![index]! - strengths[at]!),
        })),
  );
}

/** A number from 0 to 1 that depends on nothing but its arguments. */
function drawOf(id: number, salt: number): number {
  const mixed = Math.imul(id ^ salt, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

export function fitWeights(
  all: Lesson[],
  dictionary: Dictionary,
  { passes, step, dropout, blind, leniency, leastDocuments, leastWeight }: Settings,
): Map<Clue, number> {
  const clues = [...dictionary.keys()];
  const lessons = withoutRareClues(all, clues, leastDocuments);
  const isVote = Uint8Array.from(clues, (clue) => Number(clue.startsWith('rules')));
  const zeros = () => new Float64Array(clues.length);
  const [weights, squares, averages, slopes] = [zeros(), zeros(), zeros(), zeros()];
  const random = seeded('weights');

  const learn = (lesson: Lesson) => {
    const voteScale = lesson.isTunedOn || random(0, 1) < blind ? 0 : 1;
    const salt = Math.floor(random(0, 2 ** 31));
    const scaleOf = (id: number) =>
      isVote[id] ? voteScale : drawOf(id, salt) < dropout ? 0 : 1 / (1 - dropout);
    const pulled = pullsOf(
      lesson,
      (ids) => {
        let score = 0;
        for (const id of ids) score += weights[id]! * scaleOf(id);
        return score;
      },
      leniency,
    );
    for (const { ids, pull } of pulled) for (const id of ids) slopes[id]! += pull * scaleOf(id);
    for (const { ids } of pulled) {
      for (const id of ids) {
        squares[id]! += slopes[id]! ** 2;
        weights[id]! += (step * slopes[id]!) / Math.sqrt(squares[id]! + 1);
        slopes[id] = 0;
      }
    }
  };

  for (let pass = 0; pass < passes; pass++) {
    for (const lesson of shuffled(lessons, random)) learn(lesson);
    if (pass >= passes / 2)
      weights.forEach((weight, id) => (averages[id]! += (2 * weight) / passes));
  }
  return new Map(
    clues.flatMap((clue, id): [Clue, number][] =>
      Math.abs(averages[id]!) < leastWeight ? [] : [[clue, Number(averages[id]!.toFixed(2))]],
    ),
  );
}
