import type { Cell } from './cells.ts';

const DOLLARS = /^\$?\d[\d,]{0,6}$/;
const BOTH = /^(\$?\d[\d,]{0,6}) (\d\d|-)$/;
const NO_CENTS = new Set(['00', '-']);

/** A row's last amount as dollars and cents, in two cells or a space apart, and the cells before it. */
function splitAmountOf(cells: Cell[]): { before: Cell[]; joined: Cell; cents: string } | undefined {
  const [previous, last] = [cells.at(-2), cells.at(-1)];
  if (!last) return undefined;
  const isApart = previous && DOLLARS.test(previous.text) && /^\d\d$/.test(last.text);
  const [, dollars, cents] = BOTH.exec(isApart ? `${previous.text} ${last.text}` : last.text) ?? [];
  if (!dollars || !cents) return undefined;
  const text = `${dollars}.${cents === '-' ? '00' : cents}`;
  const joined = { ...(isApart ? previous : last), text, right: last.right };
  return { before: cells.slice(0, isApart ? -2 : -1), joined, cents };
}

/** A ruled pad has one column for the dollars and another for the cents: "296  50" is 296.50. */
export function withCentsJoined(rows: Cell[][]): Cell[][] {
  const splits = rows.map(splitAmountOf);
  const isRuled = splits.some((split) => split && NO_CENTS.has(split.cents));
  return rows.map((cells, at) => {
    const split = splits[at];
    return isRuled && split ? [...split.before, split.joined] : cells;
  });
}
