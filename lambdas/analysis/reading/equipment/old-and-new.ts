import { rowOf, type Row } from '../text/rows.ts';

const OLD = '(?:existing|old|current|before|coming out|removed?|removing|what you have(?: now)?)';
const NEW = '(?:new|proposed|after|going in|replacement|install(?:ed|ing)?|what you get)';
const NOUN = '(?: (?:system|unit|equipment))?:?';
const OLD_THEN_NEW = new RegExp(String.raw`(?:^|\t)${OLD}${NOUN}\s${NEW}${NOUN}$`);
const SIZE = String.raw`\b\d[\d,.]{0,6}k?[ -]?(?:tons?|btuh?|mbh)\b|(?<![$\d.,])\b\d{2,3}(?:,000|k)\b`;
const TWO_SIZES = new RegExp(`(${SIZE})(.{0,40}?)(${SIZE})`);
const A_SIZE = new RegExp(SIZE);
const LONGEST_TABLE = 12;

/** Under headings such as "Existing" and "Proposed", each of a row's two sizes is told as old or new. */
export function withOldSizesNamed(rows: Row[]): Row[] {
  let left = 0;
  return rows.map((row) => {
    left = OLD_THEN_NEW.test(row.text) ? LONGEST_TABLE : left - 1;
    if (left <= 0 || !TWO_SIZES.test(row.text)) return row;
    const first = row.cells.findIndex(({ text }) => A_SIZE.test(text));
    const cells = row.cells.map((cell, at) => {
      if (TWO_SIZES.test(cell.text))
        return { ...cell, text: cell.text.replace(TWO_SIZES, 'existing $1$2new $3') };
      if (!A_SIZE.test(cell.text)) return cell;
      return { ...cell, text: `${at === first ? 'existing' : 'new'} ${cell.text}` };
    });
    return rowOf(cells, row);
  });
}
