// The fit makes too much of a fact that many clues repeat, and too little of one that a single clue
// carries. So each kind of clue is then scaled by what it is worth on files that the fit did not see.
import type { Clue, Weights } from '../../../lambdas/analysis/reading/weighing/guess.ts';
import { seeded, shuffled } from '../drawing/seeded.ts';
import { pullsOf } from './descend.ts';
import type { Dictionary, Lesson } from './lessons.ts';

interface Fold {
  weights: Weights;
  /** Those that the weights were not fitted on. */
  lessons: Lesson[];
}

type Scales = Map<string, number>;

const PASSES = 4;
const STEP = 0.08;
/** How hard a scale is drawn back to 1, in documents. */
const RESTRAINT = 4;
const LEAST_SCALE = 0.7;
/**
 * The training quotes are mostly fair, and mostly hard. Scaled to suit them, these kinds would take a
 * dear repair for two, and lose the plain cases. Clues with no value are the nameless kind.
 */
const UNSCALED = new Set(['fit', ':total', 'ruledOut', 'rules', '']);
const KEPT_APART = new Set(['off', 'unit', 'implied']);

/** The name before its value. Most names are one kind whichever job they are said of. */
function kindOf(clue: Clue): string {
  const [, owner, name = ''] = /^(?:([^=]*):)?([^=]*)=/.exec(clue) ?? [];
  return owner ? `${KEPT_APART.has(owner) ? owner : ''}:${name}` : name;
}

export function fitScales(folds: Fold[], dictionary: Dictionary): Scales {
  const clues = [...dictionary.keys()];
  const names = clues.map(kindOf);
  const kinds = new Map([...new Set(names)].map((name, at) => [name, at]));
  const kindAt = Int32Array.from(names, (name) => kinds.get(name)!);
  const unscaled = new Set([...UNSCALED].map((name) => kinds.get(name)));
  const all = folds.flatMap(({ weights, lessons }) => {
    const byId = Float64Array.from(clues, (clue) => weights.get(clue) ?? 0);
    return lessons.map((lesson) => ({ lesson, byId }));
  });
  const zeros = () => new Float64Array(kinds.size);
  const [scales, squares, averages] = [zeros().fill(1), zeros(), zeros()];
  const random = seeded('scales');

  for (let pass = 0; pass < PASSES; pass++) {
    for (const { lesson, byId } of shuffled(all, random)) {
      const slopes = scales.map((scale) => ((1 - scale) * RESTRAINT) / all.length);
      const scoreOf = (ids: Int32Array) =>
        ids.reduce<number>((sum, id) => sum + byId[id]! * scales[kindAt[id]!]!, 0);
      for (const { ids, pull } of pullsOf(lesson, scoreOf))
        for (const id of ids) slopes[kindAt[id]!]! += pull * byId[id]!;
      slopes.forEach((slope, kind) => {
        squares[kind]! += slope ** 2;
        const moved = scales[kind]! + (STEP * slope) / Math.sqrt(squares[kind]! + 1);
        scales[kind] = unscaled.has(kind) ? 1 : Math.max(moved, LEAST_SCALE);
        if (pass >= PASSES / 2) averages[kind]! += (2 * scales[kind]!) / PASSES / all.length;
      });
    }
  }
  return new Map([...kinds].map(([name, at]) => [name, averages[at]!]));
}

export function rescaled(weights: Weights, scales: Scales): Weights {
  const scaled = [...weights].map(([clue, weight]): [Clue, number] => [
    clue,
    Number((weight * (scales.get(kindOf(clue)) ?? 1)).toFixed(2)),
  ]);
  return new Map(scaled.filter(([, weight]) => weight !== 0));
}
