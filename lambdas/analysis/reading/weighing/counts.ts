import type { Statement } from '../statements.ts';
import { matchesOf } from '../text/phrases.ts';
import { stepOf, type Clue } from './guess.ts';
import type { PrintedNumber } from './printed-numbers.ts';
import { wordsIn } from './word-clues.ts';

/** A number by which a rate may be multiplied. */
export interface Count {
  times: number;
  clues: Clue[];
}

const SPELLED = 'two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNT = new RegExp(
  `(?<![\\w$.,/#:])(\\d\\d?(?:\\.\\d\\d?)?|both|${SPELLED.join('|')})(?:[ -](1/2|and a half))?(?![\\d/%:]|[.,]\\d|[ -]?(?:tons?|seer|years?|yrs?|days?|am|pm|k)\\b)(?=\\b|lb|hr|x)`,
  'g',
);
const BEFORE_A_RATE = /(?:\bat|@|(?<![a-z])x|\btimes|\brate(?: is| of)?:?)\s?$/;
const AFTER_A_RATE =
  /^\s?(?:\/|x ?\d|(?:each|ea|apiece|a piece|per|lb|an? (?:pound|lb|hour|hr))\b)/;
const MEASURES: [string, RegExp][] = [
  ['weight', /^\W{0,2}(?:an? |per |more |extra )?(?:lbs?|pounds?|#)/],
  ['time', /^\W{0,2}(?:an? |per |more |man.)?(?:hours?|hrs?)/],
];
const STATEMENTS_AWAY = 5;
const MOST_COUNTS = 4;

function measureOf(after: string): string {
  return MEASURES.find(([, pattern]) => pattern.test(after))?.[0] ?? '';
}

function isRate({ role, statement: { text }, start, end }: PrintedNumber): boolean {
  return (
    role === 'rate' ||
    BEFORE_A_RATE.test(text.slice(Math.max(0, start - 12), start)) ||
    AFTER_A_RATE.test(text.slice(end, end + 12))
  );
}

function valueOf(written: string, half?: string): number {
  const whole = written === 'both' ? 2 : Number(written) || SPELLED.indexOf(written) + 2;
  return whole + (half ? 0.5 : 0);
}

/** The counts near a figure, nearest first. None unless the figure reads as a rate. */
export function countsFor(rate: PrintedNumber, statements: Statement[]): Count[] {
  if (!isRate(rate)) return [];
  const measure = measureOf(rate.statement.text.slice(rate.end));
  const first = Math.max(0, rate.place - STATEMENTS_AWAY);
  const found = statements.slice(first, rate.place + STATEMENTS_AWAY).flatMap((statement, at) => {
    const away = first + at - rate.place;
    return matchesOf(COUNT, statement.text).flatMap(
      ({ 0: whole, 1: digits = '', 2: half, index }) => {
        const after = statement.text.slice(index + whole.length, index + whole.length + 24);
        const [before = ''] = wordsIn(statement.text.slice(Math.max(0, index - 20), index)).slice(
          -1,
        );
        const own = measureOf(after);
        const isItself = away === 0 && index >= rate.start && index < rate.end;
        if (isItself || Number(digits) === 0 || (away !== 0 && !own && !measure)) return [];
        const gap = away === 0 ? index - rate.start : Math.sign(away) * 100 * (1 + Math.abs(away));
        const clues = [
          `measures=${measure},${own}`,
          `countGap=${Math.sign(gap)},${stepOf(Math.abs(gap))}`,
          `countBefore=${before}`,
          `countAfter=${wordsIn(after)[0] ?? ''}`,
        ];
        const distance = Math.abs(gap) / (own !== '' && own === measure ? 100 : 1);
        return [{ times: valueOf(digits, half), clues, distance }];
      },
    );
  });
  return found
    .filter(({ times }) => times !== 1)
    .toSorted((a, b) => a.distance - b.distance)
    .slice(0, MOST_COUNTS)
    .map(({ times, clues }, rank) => ({ times, clues: [...clues, `countRank=${rank}`] }));
}
