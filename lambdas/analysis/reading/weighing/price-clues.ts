import type { Cents } from '../../../../shared/money.ts';
import type { Offer } from '../offer.ts';
import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import { verbsIn } from '../work/actions.ts';
import { cluesWhere, stepOf, type Clue } from './guess.ts';
import { printedNumbers, type PrintedNumber } from './printed-numbers.ts';
import { opensParagraph } from './statement-clues.ts';
import { termsOfTotal } from './terms-of-total.ts';
import { named } from './word-clues.ts';

const TITLE_REACH = 3;

/** An offer's figures, and those of them that make up its total. */
export interface Bill {
  total: Cents;
  numbers: PrintedNumber[];
  terms: Set<Cents>;
}

export const billOf = oncePer(({ statements, price }: Offer): Bill => {
  const total = price.total?.value ?? 0;
  const numbers = printedNumbers(statements);
  const terms = termsOfTotal(numbers, total);
  const isMoney = ({ role, cents }: PrintedNumber): boolean =>
    role !== 'number' || cents === total || terms.has(cents);
  return { total, terms, numbers: numbers.filter(isMoney) };
});

/** The number of each sentence's paragraph. */
const paragraphsOf = oncePer((statements: Statement[]): number[] => {
  let count = 0;
  return statements.map((_, at) => (opensParagraph(statements, at) ? ++count : count));
});

function partOf({ cents }: { cents: Cents }, { total, terms }: Bill): string {
  if (cents === total) return 'total';
  if (terms.has(cents)) return 'term';
  if (cents === 0) return 'free';
  return cents > total ? 'larger' : terms.size > 0 ? 'spare' : 'smaller';
}

/** The figures of a sentence, or of the line that it is the title of. */
function figuresOf(statement: Statement, { numbers }: Bill): PrintedNumber[] {
  return numbers.filter(
    (each) => each.statement === statement || each.statement.title?.evidence === statement.evidence,
  );
}

/** The figure that goes with a word: the first price after it, or else the last before it. */
export function priceBeside(statement: Statement, start: number, bill: Bill): Cents | undefined {
  const own = figuresOf(statement, bill).filter(({ role }) => role !== 'rate');
  const after = own.find((each) => each.statement !== statement || each.start > start);
  return (after ?? own.at(-1))?.cents;
}

/** For a sentence with no price: a term of the total that stands just below it and names no work of its own. */
export function termBelow(place: number, { numbers, terms }: Bill): Cents | undefined {
  const next = numbers.find((each) => each.place > place);
  if (!next || next.place - place > TITLE_REACH || !terms.has(next.cents)) return undefined;
  return next.statement.mentions.every(({ thing }) => thing.kind === 'extra')
    ? next.cents
    : undefined;
}

/** How a sentence, and one word in it, stand to the total. */
export function priceClues(statement: Statement, place: number, start: number, bill: Bill): Clue[] {
  const { total, numbers } = bill;
  const own = figuresOf(statement, bill);
  const cents = priceBeside(statement, start, bill);
  const [nearest] = numbers
    .flatMap((each) => (each.cents === total ? [each.place - place] : []))
    .toSorted((a, b) => Math.abs(a) - Math.abs(b));
  const distance = nearest && Math.sign(nearest) * (1 + stepOf(Math.abs(nearest)));
  const next = numbers.find((each) => each.place > place);
  const previous = numbers.findLast((each) => each.place < place);
  return [
    `price=${cents === undefined ? '' : partOf({ cents }, bill)}`,
    `share=${cents === undefined || total === 0 ? '' : stepOf(cents / total)}`,
    `toTotal=${distance ?? ''}`,
    ...named(
      'priced',
      own.flatMap((each) => [each.role, partOf(each, bill)]),
    ),
    ...(own.length > 0
      ? []
      : [
          `nextPrice=${next ? partOf(next, bill) : ''}`,
          `lastPrice=${previous ? partOf(previous, bill) : ''}`,
          `unpriced=${bill.terms.size > 0 ? 'itemized' : 'lump'}`,
        ]),
    ...cluesWhere({ top: place < 2 }),
  ];
}

/** How the prices of a sentence's paragraph stand to the total, and what the paragraph says of itself. */
export function paragraphClues(statements: Statement[], place: number, bill: Bill): Clue[] {
  const paragraphs = paragraphsOf(statements);
  const isIn = (at: number): boolean => paragraphs[at] === paragraphs[place];
  const prices = bill.numbers.filter((each) => isIn(each.place));
  const parts = [...new Set(prices.map((each) => partOf(each, bill)))].toSorted();
  const next = statements[place + 1];
  const pronoun = next?.mentions.length === 0 && isIn(place + 1) ? verbsIn(next.text) : [];
  return [
    `paragraph=${parts.join()}`,
    ...named('paragraphHas', parts),
    ...named(
      'thenDoes',
      pronoun.map(({ meaning }) => String(meaning)),
    ),
    `position=${Math.floor((place / statements.length) * 5)}`,
  ];
}
