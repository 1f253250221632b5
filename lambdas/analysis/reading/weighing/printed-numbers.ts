import { toCents, type Cents } from '../../../../shared/money.ts';
import type { Figure } from '../money/figures.ts';
import type { Role } from '../money/labels.ts';
import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import { matchesOf } from '../text/phrases.ts';

/** A figure, or a bare number that the rules did not take for money. */
export interface PrintedNumber extends Omit<Figure, 'role'> {
  role: Role | 'number';
  statement: Statement;
  /** The statement's place in the document. */
  place: number;
}

const BARE_NUMBER =
  /(?<![\w$.,/#:]|\w-)(\d{1,2},\d{3}|[1-9]\d{1,4}|\d\d?(?:\.\d\d?)?(?=k))(k)?(?![\w/%]|[.,:-]\d|\) ?\d{3})/g;
/** The number of a document, or part of a phone number. */
const NAMES_A_NUMBER =
  /\b(?:estimate|invoice|proposal|order|ticket|receipt|code|no|lic|license)[\s#.]{1,3}\d+(?!\d|[,.]\d)|\d{3} \d{3} \d{3}/;
const PRICE_RANGE: [Cents, Cents] = [3500, 6_000_000];
const ZIP_CODE = /^\d{4}[1-9]$/;

function bareNumbersIn({ text, figures }: Statement): Omit<Figure, 'role'>[] {
  return matchesOf(BARE_NUMBER, text).flatMap(({ 0: whole, 1: digits = '', 2: k, index }) => {
    const cents = toCents(Number(digits.replace(',', '')) * (k ? 1000 : 1));
    const end = index + whole.length;
    const isKnown = figures.some((figure) => figure.start < end && index < figure.end);
    const isPossible = cents >= PRICE_RANGE[0] && cents <= PRICE_RANGE[1] && !ZIP_CODE.test(digits);
    const isAName = NAMES_A_NUMBER.test(text.slice(Math.max(0, index - 20), end + 4));
    return isPossible && !isKnown && !isAName
      ? [{ cents, start: index, end, negative: false, ranged: false }]
      : [];
  });
}

/** Every number that could be the total, in the order printed. */
export const printedNumbers = oncePer((statements: Statement[]): PrintedNumber[] =>
  statements.flatMap((statement, place) =>
    [
      ...statement.figures,
      ...bareNumbersIn(statement).map((each) => ({ ...each, role: 'number' as const })),
    ]
      .toSorted((a, b) => a.start - b.start)
      .map((each) => ({ ...each, statement, place })),
  ),
);

export function isPrinted(statements: Statement[], cents: Cents): boolean {
  return printedNumbers(statements).some((each) => each.cents === cents);
}
