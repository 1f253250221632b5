// One amount leads to another by steps, and what a step is called says which end is the price:
// "less trade-in" leads to it, and "less deposit" or "plus tip" leads away from it.
import type { Cents } from '../../../../shared/money.ts';
import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import { matchesOf } from '../text/phrases.ts';
import { cuesIn } from './cues.ts';
import type { Clue } from './guess.ts';
import { printedNumbers, type PrintedNumber } from './printed-numbers.ts';
import { named, wordsIn } from './word-clues.ts';

/** Every choice of signs for the figures between two amounts is tried, so they must stay few. */
const MOST_BETWEEN = 4;
const NEAR = 4;
const PERCENT = /(?<![\d.])(\d\d?(?:\.\d{1,3})?) ?(?:%|percent)/g;
const NO_FIGURE = /^[^$\d]*/;
const NO_FIGURE_SINCE = /[^$\d]*$/;
/** People round a price to the dollar. */
const ROUNDING: Cents = 51;

interface Step {
  sign: 1 | -1;
  label: string[];
}

interface Path {
  from: PrintedNumber;
  steps: Step[];
  to: PrintedNumber;
  /** The figures stand in the order of the sum. */
  inOrder: boolean;
}

/** The words and kinds of wording next to a stretch of a sentence, up to the figures on either side. */
function labelIn(text: string, start: number, end: number): string[] {
  const before = NO_FIGURE_SINCE.exec(text.slice(Math.max(0, start - 60), start))?.[0] ?? '';
  const after = NO_FIGURE.exec(text.slice(end, end + 50))?.[0] ?? '';
  const spoken = (part: string): string[] => wordsIn(part).filter((word) => /^[a-z]/.test(word));
  const words = [...spoken(before).slice(-5), ...spoken(after).slice(0, 4)];
  const all = words.length > 1 ? `${before} ${after}` : text.slice(0, 80);
  return [...(words.length > 1 ? words : spoken(all)), ...cuesIn(all).map((cue) => `~${cue}`)];
}

const labelOf = oncePer(({ statement, start, end, role }: PrintedNumber): string[] => [
  `:${role}`,
  ...labelIn(statement.text, start, end),
]);

/** Some of these figures that, added or taken off, come to an amount. */
function stepsTo(
  cents: Cents,
  [first, ...rest]: PrintedNumber[],
): [PrintedNumber, 1 | -1][] | undefined {
  if (cents === 0) return [];
  if (!first) return undefined;
  for (const sign of [0, -1, 1] as const) {
    const later = stepsTo(cents - sign * first.cents, rest);
    if (later) return sign === 0 ? later : [[first, sign], ...later];
  }
  return undefined;
}

function percentSteps(from: PrintedNumber, to: PrintedNumber, statements: Statement[]): Step[] {
  const sign = to.cents > from.cents ? 1 : -1;
  const near = statements.slice(from.place, Math.min(to.place + 1, from.place + 2 * NEAR));
  return near.flatMap(({ text }) =>
    matchesOf(PERCENT, text).flatMap(({ 0: whole, 1: digits, index }): Step[] =>
      Math.abs(from.cents * (1 + (sign * Number(digits)) / 100) - to.cents) < ROUNDING
        ? [{ sign, label: [':percent', ...labelIn(text, index, index + whole.length)] }]
        : [],
    ),
  );
}

function pathsOf(statements: Statement[]): Path[] {
  const printed = printedNumbers(statements).filter(({ cents, ranged }) => cents > 0 && !ranged);
  return printed.flatMap((from, at) =>
    printed.slice(at + 1, at + 2 + MOST_BETWEEN).flatMap((to, count): Path[] => {
      const gap = to.cents - from.cents;
      if (gap === 0) return [];
      const between = printed
        .slice(at + 1, at + 1 + count)
        .filter(({ cents }) => cents < from.cents);
      const found = stepsTo(gap, between)?.map(([step, sign]) => ({ sign, label: labelOf(step) }));
      const steps = found ?? percentSteps(from, to, statements);
      if (steps.length > 0) return [{ from, steps, to, inOrder: true }];

      // A sentence may give the step first or last: "$270 off $5,750 is $5,480".
      const around = printed.slice(Math.max(0, at - 2), at + count + NEAR);
      const step = around.find(
        ({ cents }) => cents === Math.abs(gap) && cents < Math.min(from.cents, to.cents),
      );
      return step
        ? [{ from, steps: [{ sign: gap > 0 ? 1 : -1, label: labelOf(step) }], to, inOrder: false }]
        : [];
    }),
  );
}

/** For each amount, the steps that lead to it and away from it, and what stands at their other end. */
export function stepClues(statements: Statement[]): Map<Cents, Clue[]> {
  const clues = new Map<Cents, Clue[]>();
  const note = (
    { cents }: PrintedNumber,
    side: string,
    other: PrintedNumber,
    { steps, inOrder }: Path,
  ): void => {
    const way = `${side}${other.cents > cents ? 'More' : 'Less'}`;
    const found = [
      `${way}=${Math.min(steps.length, 2)},${inOrder}`,
      ...named(`${way}At`, labelOf(other)),
      ...steps.flatMap(({ sign, label }) => named(`${side}Step${sign > 0 ? '+' : '-'}`, label)),
    ];
    clues.set(cents, [...new Set([...(clues.get(cents) ?? []), ...found])]);
  };
  for (const path of pathsOf(statements)) {
    note(path.from, 'to', path.to, path);
    note(path.to, 'from', path.from, path);
  }
  return clues;
}
