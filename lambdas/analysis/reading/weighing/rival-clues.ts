import type { Cents } from '../../../../shared/money.ts';
import type { Statement } from '../statements.ts';
import { cuesIn } from './cues.ts';
import { cluesWhere, type Clue } from './guess.ts';
import type { PrintedNumber } from './printed-numbers.ts';
import { named } from './word-clues.ts';

const PRICES = new Set(['item', 'price', 'total', 'grand', 'number', 'list', 'member']);
const SUMS = new Set(['total', 'grand']);
const TIER =
  /^\W{0,4}(?:\d\W{1,3}|our )?(good|better|best|bronze|silver|gold|platinum|basic|standard|premium|(?:option|choice|bid|company|plan|tier) #?[a-d1-4]|[a-d](?=[.)] ))\b/;
/** Prices within this factor of each other may be for the same work. */
const ALIKE = 2.2;

/** What a document says as a whole, worked out once for all its amounts. */
export interface Gist {
  cues: string[];
  /** Whether it offers a choice, and whether anything is accepted. */
  decision: string;
}

export function gistOf(statements: Statement[]): Gist {
  const text = statements.map((each) => each.text).join('\n');
  const tiers = new Set(
    statements.flatMap(({ row }) => row.cells.flatMap((cell) => TIER.exec(cell.text)?.[1] ?? [])),
  );
  const cues = cuesIn(text);
  const offer = tiers.size > 1 ? 'tiers' : cues.includes('choice') ? 'choice' : 'single';
  return {
    cues,
    decision: `${offer},${cues.includes('accepted') ? 'accepted' : 'open'}`,
  };
}

/** Options are set out alike: each price has the same role and the same place in its line. */
export function shapeOf({ role, statement: { figures, prose }, start }: PrintedNumber): string {
  const place = figures.filter((figure) => figure.start < start).length;
  return `${role === 'number' ? 'item' : role} ${place} ${prose}`;
}

/** Where an amount stands among the prices like it. Whether the cheapest or the last wins depends on the wording. */
export function rivalClues(cents: Cents, all: PrintedNumber[], gist: Gist): Clue[] {
  const own = all.filter((each) => each.cents === cents);
  const prices = all.filter(
    ({ role, statement, start }) =>
      PRICES.has(role) && (role !== 'number' || (statement.prose && start > 0)),
  );
  const alike = prices.filter((each) => each.cents < cents * ALIKE && each.cents > cents / ALIKE);
  const rivals = alike.filter((each) => each.cents !== cents);
  const others = prices.filter((each) => each.cents !== cents);
  const peers = others.filter(({ role }) => own.some((each) => each.role === role));
  const kin = all.filter(
    (each) => each.cents !== cents && each.cents < cents * ALIKE && each.cents > cents / ALIKE,
  );
  const inRow = kin.filter((each) => own.some(({ statement }) => statement === each.statement));
  const parallel = kin.filter((each) => own.some((mine) => shapeOf(mine) === shapeOf(each)));
  const places = cluesWhere({
    cheapest: rivals.length > 0 && rivals.every((each) => each.cents > cents),
    dearest: rivals.length > 0 && rivals.every((each) => each.cents < cents),
    first: rivals.length > 0 && alike[0]?.cents === cents,
    last: rivals.length > 0 && alike.at(-1)?.cents === cents,
    firstOfAll: others.length > 0 && prices[0]?.cents === cents,
    lastOfAll: others.length > 0 && prices.at(-1)?.cents === cents,
    largest: others.length > 0 && others.every((each) => each.cents < cents),
    leastInRow: inRow.length > 0 && inRow.every((each) => each.cents > cents),
    dearerInRow: inRow.some((each) => each.cents < cents),
    leastOfItsKind: parallel.length > 0 && parallel.every((each) => each.cents > cents),
    dearerOfItsKind: parallel.some((each) => each.cents < cents),
    leastOfItsRole: peers.length > 0 && peers.every((each) => each.cents > cents),
  });
  const isSummed = all.some(({ role }) => SUMS.has(role));
  return [
    `rivals=${Math.min(new Set(rivals.map((each) => each.cents)).size, 3)}`,
    ...places.flatMap((place) => [
      place,
      `${place},${isSummed ? 'summed' : 'unsummed'}`,
      ...named(
        `${place}:role`,
        own.map(({ role }) => role),
      ),
      ...named(`${place}:cue`, gist.cues),
      `${place},${gist.decision}`,
      `${place},${gist.decision},${isSummed}`,
    ]),
  ];
}
