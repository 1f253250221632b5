// The figures of a drill. Each bill comes to `total`, among figures that are not its total.
import type { Row, Sale } from './sale.ts';

const TOTAL = 'Total|Total:|Total due|Grand total|Your price|Price:|Estimate total|Amount';

function described({ lines }: Sale): Row[] {
  return lines.map(([work]) => work);
}

/** The lines, priced so that they come to `sum`. */
function priced({ lines, total }: Sale, sum = total): Row[] {
  return lines.map(([work, dollars], at) => [work, at === 0 ? dollars + sum - total : dollars]);
}

function closed(sale: Sale): Row[] {
  const work = sale.pick('priced|described') === 'priced' ? priced(sale) : described(sale);
  return [...work, [sale.pick(TOTAL), sale.total]];
}

export const BILLS: ((sale: Sale) => Row[])[] = [
  closed,
  closed,
  closed,
  closed,
  priced,
  (s) => [...priced(s, s.total - s.a), [s.pick('Labor|Trip charge|After hours fee'), s.a]],
  (s) => [
    ...priced(s, s.total - s.a),
    [
      s.pick('Replace 30 amp breaker|Surge protector|Clear drain line|Float switch|Air filter'),
      s.a,
    ],
    ['Total', s.total],
  ],
  (s) => [...described(s), ['Parts', s.total - s.a * 2], ['Labor', s.a * 2]],
  (s) => [
    ...priced(s, s.total + s.a),
    ['Subtotal', s.total + s.a],
    [s.pick('Discount|Coupon|Instant rebate'), s.a * Number(s.pick('1|-1'))],
    ['Total', s.total],
  ],
  (s) => [
    ...priced(s, s.total - s.b),
    ['Subtotal', s.total - s.b],
    ['Tax', s.b],
    ['Total', s.total],
  ],
  (s) => [...closed(s), [s.pick('Deposit|Paid'), s.a], ['Balance due', s.total - s.a]],
  (s) => [...closed(s), ['Payment', -s.total], ['Balance due', 0]],
  (s) => [
    ...described(s),
    [s.pick('Subtotal|Price|Installed price'), s.total],
    [
      s.pick(
        'Utility rebate|Federal tax credit|Home warranty pays|Deposit paid|Check #1042|Zelle|Power company program',
      ),
      -s.a,
    ],
    [s.pick('Total|Net cost|Total due|Your cost|Customer responsibility'), s.total - s.a],
  ],
  (s) => [
    ...priced(s),
    [s.pick('Subtotal|This invoice|New charges'), s.total],
    [s.pick('Previous balance|Balance forward|Past due|Credit card surcharge'), s.a],
    [s.pick('Total due|Amount due|Pay this amount'), s.total + s.a],
  ],
  (s) => [
    ...closed(s),
    s.pick('Optional add-ons|Optional|Recommended, not included'),
    [s.pick('UV light|Surge protector|Duct cleaning|Humidifier'), s.a],
    [s.pick('Total with add-ons|Total with options|Total if added'), s.total + s.a],
  ],
  (s) => [
    ...described(s),
    ['Regular price', s.total + s.a],
    ['You save', s.a],
    ['Your price', s.total],
  ],
  (s) => [...closed(s), `Or ${s.money(s.b)} per month with approved credit`],
  (s) => [
    ...closed(s),
    `We carry ${s.money(1_000_000)} of insurance. Returned checks: ${s.money(35)}.`,
  ],
];

/** Bills that offer one job at several prices. */
export const OPTIONS: ((sale: Sale, work: string) => Row[])[] = [
  (s, work) => [
    [`Option 1: ${work}`, s.total],
    [`Option 2: ${work}, premium`, s.total + s.a * 2],
  ],
  (s, work) => [
    [`Option 1: ${work}`, s.total - s.a],
    [`Option 2: ${work}, premium`, s.total],
    s.pick('Customer accepts Option 2.|Selected: Option 2|We will go with option 2.'),
  ],
  (s, work) => [
    [`Option A: ${work}`, s.total + s.b],
    [`Option B: ${work}, premium`, s.total + s.a * 2],
    `Take ${s.money(s.b)} off any system.`,
  ],
  (s, work) => [
    [`Option 1: ${work}`, s.total - s.b],
    [`Option 2: ${work}, premium`, s.total + s.a],
    '',
    s.pick('Required with either option:|Added to whichever you choose:|Both options also need:'),
    [s.pick('Permit|Crane|City permit and inspection'), s.b],
  ],
  (s, work) => {
    const prices = [0, s.a, s.a * 3].map((more) => s.total + more);
    const cellsOf = (label: string, cells: string[]) =>
      [label, ...cells].map((cell) => cell.padEnd(18)).join('');
    return [
      work,
      cellsOf('', s.pick('Good,Better,Best|Standard,Deluxe,Premium').split(',')),
      cellsOf(s.pick('Price|Project cost|Installed price'), prices.map(s.money)),
      cellsOf(
        'Utility rebate',
        [1, 2, 3].map((times) => s.money(s.b * times)),
      ),
      cellsOf(
        'Net investment',
        prices.map((price, at) => s.money(price - s.b * (at + 1))),
      ),
    ];
  },
];
