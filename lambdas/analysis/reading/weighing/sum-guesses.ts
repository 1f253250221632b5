// A quote may print no total: "The furnace is $5,200, and the permit adds $150."
import type { Cents } from '../../../../shared/money.ts';
import type { Findings } from '../doubts/findings.ts';
import { countsFor } from './counts.ts';
import { cuesIn } from './cues.ts';
import { figureClues } from './figure-clues.ts';
import { cluesWhere, stepOf, type Clue, type Guess, type Sightings } from './guess.ts';
import { meaningOf } from './meaning.ts';
import { isPrinted, printedNumbers, type PrintedNumber } from './printed-numbers.ts';
import { termsOfTotal } from './terms-of-total.ts';
import { named, ofKind } from './word-clues.ts';

export interface Sum {
  cents: Cents;
  /** The printed amounts that it is, or is worked out from. */
  from: Cents[];
}

/** One way for a printed amount to go into a sum: as it is, taken off, or multiplied. */
interface Use {
  cents: Cents;
  grounds: Sightings[];
}

/** Every combination of uses is weighed, so they must stay few. */
const MOST_SUMS = 400;
/** As a multiple of the main price, which the first model does not always tell from the labor beside it. */
const LARGEST_OTHER = 2.5;
const LINES = new Set(['item', 'price', 'rate', 'tax', 'discount', 'group']);
const TAKEN_OFF = /\b(?:off|less|minus|knock|credit|discount|coupon|deduct|subtract|sav|tak)/;
const OF_THE_MAIN =
  /^(?:role=|means=|(?:before|after)Near|cue(?:Before|After|Below)?=|standing|names=)/;

/** How a figure stands to the main price. */
function relationClues(
  own: PrintedNumber,
  base: PrintedNumber[],
  { statements }: Findings,
): Clue[] {
  const [nearest] = base.toSorted(
    (a, b) => Math.abs(a.place - own.place) - Math.abs(b.place - own.place),
  );
  if (!nearest) return [];
  const away = own.place - nearest.place;
  const side = (away || own.start - nearest.start) > 0 ? 'after' : 'before';
  const where = `${side},${away === 0 ? 'beside' : stepOf(Math.abs(away))}`;
  return [
    `where=${where}`,
    `where=${side},${own.role},${nearest.role}`,
    `share=${stepOf(own.cents / nearest.cents)}`,
    `meanings=${meaningOf(own)},${meaningOf(nearest)}`,
    `meaningAt=${meaningOf(own)},${where}`,
    `forms=${own.statement.prose},${nearest.statement.prose}`,
    ...cluesWhere({
      sumIsPrinted: isPrinted(statements, nearest.cents + own.cents),
      restIsPrinted: isPrinted(statements, nearest.cents - own.cents),
      sameParagraph: printedNumbers(statements)
        .filter(({ place }) => (place - own.place) * (place - nearest.place) <= 0)
        .every(({ statement }, at) => at === 0 || !statement.row.afterGap),
    }),
  ];
}

function multiplesOf(own: PrintedNumber[], { statements }: Findings, grounds: Sightings[]): Use[] {
  const [number] = own;
  if (!number) return [];
  return countsFor(number, statements).map(({ times, clues }) => ({
    cents: Math.round(number.cents * times),
    grounds: [...grounds, [['times', ...clues]]],
  }));
}

function usesOf(cents: Cents, main: PrintedNumber[], findings: Findings): Use[] {
  const own = printedNumbers(findings.statements).filter((each) => each.cents === cents);
  const seen = own.map((each) => [
    ...figureClues(each, findings),
    ...relationClues(each, main, findings),
  ]);
  const multiples = multiplesOf(own, findings, [seen]);
  const isOff = own.some(({ negative, role }) => negative || role === 'discount');
  const mayBeOff = isOff || own.some(({ statement }) => TAKEN_OFF.test(statement.text));
  return [
    ...(isOff ? [] : [{ cents, grounds: [seen, [[multiples.length > 0 ? 'rateOnce' : 'once']]] }]),
    ...multiples,
    ...(mayBeOff ? [{ cents: -cents, grounds: [seen.map((clues) => ofKind('off', clues))] }] : []),
  ];
}

/** What speaks for the main price being only a part of the total, whatever the rest is. */
function partClues(main: PrintedNumber[], findings: Findings): Clue[] {
  const money = printedNumbers(findings.statements).filter(({ role }) => role !== 'number');
  const own = main.flatMap((each) => figureClues(each, findings));
  return [
    'summed',
    `mainPrinted=${Math.min(main.length, 3)}`,
    ...cluesWhere({ option: findings.choice }),
    ...named(
      'printed',
      money.map(({ role }) => role),
    ),
    ...named('says', cuesIn(findings.text)),
    ...named(
      'main',
      own.filter((clue) => OF_THE_MAIN.test(clue)),
    ),
  ];
}

/** The main price alone, and with each choice of the other amounts added to it or taken off. */
export function sumGuesses(findings: Findings, price: Cents): Guess<Sum>[] {
  const all = printedNumbers(findings.statements);
  const main = all.filter(({ cents }) => cents === price);
  const alone = { value: { cents: price, from: [price] }, grounds: [] };
  const isClosed =
    main.some(({ role }) => role === 'total' || role === 'grand') &&
    all.every(({ role, place }) => role === 'other' || place <= (main.at(-1)?.place ?? 0));
  if (main.length === 0 || isClosed || termsOfTotal(all, price).size > 0) return [alone];

  const others = all
    .filter(
      ({ cents, role, ranged }) =>
        cents > 0 &&
        cents !== price &&
        cents < price * LARGEST_OTHER &&
        !ranged &&
        role !== 'monthly',
    )
    .toSorted((a, b) => Number(LINES.has(b.role)) - Number(LINES.has(a.role)));
  let sums: Guess<Sum>[] = [
    alone,
    ...multiplesOf(main, findings, []).map(({ cents, grounds }) => ({
      value: { cents, from: [price] },
      grounds,
    })),
  ];
  for (const amount of new Set(others.map(({ cents }) => cents))) {
    const uses = usesOf(amount, main, findings);
    if (sums.length * (1 + uses.length) > MOST_SUMS) break;
    const longer = uses.flatMap((use) =>
      sums.map(({ value: { cents, from }, grounds }) => ({
        value: { cents: cents + use.cents, from: [...from, amount] },
        grounds: [...grounds, ...use.grounds],
      })),
    );
    sums = [...sums, ...longer];
  }
  if (sums.length === 1) return [alone];

  const ofPart = [partClues(main, findings)];
  const lines = others.filter(
    ({ role, statement }) => LINES.has(role) && statement.standing === 'taken',
  );
  const isSummed = all.some(({ role }) => ['total', 'grand', 'subtotal', 'balance'].includes(role));
  const layout = `${isSummed},${main[0]?.role},${main[0]?.statement.prose},${Math.min(lines.length, 2)}`;
  const { total, trouble = 'sure' } = findings.offer.price;
  return sums.map(({ value, grounds }) => {
    const left = lines.filter(({ cents }) => !value.from.includes(cents));
    const isAlone = value === alone.value;
    const whole = [
      `terms=${Math.min(value.from.length, 4)},${Math.min(left.length, 3)}`,
      ...named(
        isAlone ? 'aloneLeaves' : 'leaves',
        left.map(({ role, statement }) => `${role},${statement.prose}`),
      ),
      `takes=${isAlone ? 'alone' : left.length === 0 ? 'all' : 'some'},${layout}`,
      ...named(
        'unpaid',
        left.map((each) => `${meaningOf(each)},${isAlone}`),
      ),
      ...cluesWhere({
        [`rules=${isAlone},${trouble}`]: value.cents === total?.value,
        printedToo: !isAlone && isPrinted(findings.statements, value.cents),
      }),
    ];
    return { value, grounds: [[whole], ...(isAlone ? [] : [ofPart]), ...grounds] };
  });
}
