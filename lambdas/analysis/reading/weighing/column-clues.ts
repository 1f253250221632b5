import type { Statement } from '../statements.ts';
import type { Cell } from '../text/cells.ts';
import type { Clue } from './guess.ts';
import { named, wordsIn } from './word-clues.ts';

const ROWS_ABOVE = 10;
const ROWS_BELOW = 6;

function cellInColumn({ row }: Statement, cell: Cell, index: number, width: number): string {
  if (row.cells.length < 2) return '';
  if (row.cells.length === width) return row.cells[index]?.text ?? '';
  return row.cells.find(({ left, right }) => left < cell.right && right > cell.left)?.text ?? '';
}

/** A stretch of one sentence of a document. */
interface Spot {
  statement: Statement;
  place: number;
  start: number;
}

/** The short cells with no price that stand over and under a spot in a table. */
export function cellsInColumn(
  { statement, place, start }: Spot,
  statements: Statement[],
): { over: string[]; under: string[] } {
  const { cells } = statement.row;
  const index = statement.text.slice(0, start).split('\t').length - 1;
  const cell = cells[index];
  if (!cell || cells.length < 2) return { over: [], under: [] };
  const inColumn = (rows: Statement[]): string[] =>
    rows
      .filter(({ figures, row }) => figures.length === 0 && row !== statement.row)
      .map((each) => cellInColumn(each, cell, index, cells.length))
      .filter((text) => text !== '' && text.length < 30);
  return {
    over: inColumn(statements.slice(Math.max(0, place - ROWS_ABOVE), place)),
    under: inColumn(statements.slice(place + 1, place + 1 + ROWS_BELOW)),
  };
}

/** The heading over a figure in a table, and the marks under it. */
export function columnClues(spot: Spot, statements: Statement[]): Clue[] {
  const { cells } = spot.statement.row;
  if (cells.length < 2) return [];
  const { over, under } = cellsInColumn(spot, statements);
  return [
    ...named('over', wordsIn(over.at(-1) ?? '')),
    ...named('overAll', over.flatMap(wordsIn)),
    ...named('under', under.flatMap(wordsIn)),
    ...named('label', wordsIn(cells[0]?.text.slice(0, 60) ?? '')),
  ];
}
