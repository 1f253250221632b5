// Drills with several options, each with figures around its price. The picked one stands, else the cheapest.
import type { Sale } from './sale.ts';

const NAMES =
  'Good,Better,Best,Ultimate|Bronze,Silver,Gold,Platinum|Basic,Standard,Deluxe,Premier|Option 1,Option 2,Option 3,Option 4|Option A,Option B,Option C,Option D|Value,Comfort,Elite,Signature|Goodman,Rheem,Carrier,Trane|Base,Mid,Top,Max|Economy,Classic,Preferred,Infinity|Harbor,Ridge,Summit,Peak';
const FEATURES = [
  ['Stages', 'single stage,two stage,variable speed,modulating'],
  ['Warranty', '1 year labor,2 year labor,5 year labor,10 year labor'],
  ['Sound', '76 dB,72 dB,66 dB,56 dB'],
] as const;
const INVITATIONS =
  'Let us know which you prefer.|Circle one and sign below.|I accept option ______   Signature ______|Financing is subject to approved credit.|No option has been selected.|Please initial your choice.|Most people choose the @.|We recommend the @.|Prices are good for 30 days.|';
const PICKED =
  'Customer chose @.|Selected: @|Ordered: @|Customer is going with: @|Option accepted\n@|We will take the @.|Homeowner approved the @ today.|I choose the @ at #.|Approved total  #|Signed for @, #';

interface Tier {
  name: string;
  cells: [label: string, text: string][];
}

function tiersOf(s: Sale, count: number, standing: number): Tier[] {
  const names = s.pick(NAMES).split(',');
  const [isLowered, hasRebate, hasNet, isFinanced] = [0, 1, 2, 3].map(() => s.pick('|x') === 'x');
  const [list, off, price, rebate, net, monthly] = [
    'List|Regular price|System price|Price|Retail|Installed',
    'Discount|Instant rebate|Coupon|Member savings|Promo',
    isLowered
      ? 'Your price|You pay|Total|Sale price|Cash price'
      : 'Price|Total|Investment|Installed price|System price|Project cost',
    'Utility rebate|Mail-in rebate|Utility incentive|Tax credit|Rebates up to',
    'Net investment|After rebate|Net cost|Effective price',
    'As low as|Monthly|Financed',
  ].map(s.pick) as [string, string, string, string, string, string];
  const features = FEATURES.filter(() => s.pick('|x') === 'x');
  const step = Number(s.pick('0|1'));
  return names.slice(0, count).map((name, at) => {
    const dollars = s.total + (at - standing) * s.a + (at > standing ? s.b : 0);
    const [less, back] = [s.b * (at + 1), s.b * (at + step)];
    const rows: [boolean | undefined, string, string][] = [
      [isLowered, list, s.money(dollars + less)],
      [isLowered, off, s.money(-less)],
      [true, price, s.money(dollars)],
      [hasRebate, rebate, back > 0 ? s.money(back) : 'none'],
      [hasRebate && hasNet, net, s.money(dollars - back)],
      [isFinanced, monthly, `$${Math.round(dollars / 75)}/mo`],
    ];
    const cells: Tier['cells'] = [
      ...features.map(([label, all]): [string, string] => [label, all.split(',')[at]!]),
      ...rows.flatMap(([has, label, text]): Tier['cells'] => (has ? [[label, text]] : [])),
    ];
    return { name, cells };
  });
}

const padded = (cells: string[]) =>
  cells
    .map((cell) => cell.padEnd(20))
    .join('')
    .trimEnd();

const LAYOUTS: Record<string, (tiers: Tier[], marks: string[]) => string[]> = {
  columns: (tiers, marks) => [
    padded(['', ...tiers.map(({ name }) => name)]),
    ...tiers[0]!.cells.map(([label], at) =>
      padded([label, ...tiers.map(({ cells }) => cells[at]![1])]),
    ),
    padded(['', ...marks]),
  ],
  rows: (tiers, marks) => [
    padded(['', ...tiers[0]!.cells.map(([label]) => label)]),
    ...tiers.map(({ name, cells }, at) =>
      padded([name, ...cells.map(([, text]) => text), marks[at]!]),
    ),
  ],
  blocks: (tiers, marks) =>
    tiers.flatMap(({ name, cells }, at) => [
      '',
      `${marks[at]} ${name}`.trim(),
      ...cells.map((cell) => cell.join('  ')),
    ]),
  lines: (tiers, marks) =>
    tiers.flatMap(({ name, cells }, at) => [
      '',
      name,
      cells.map((cell) => cell.join(' ')).join('   '),
      ...(marks[at] ? [marks[at]] : []),
    ]),
};

export function tiers(s: Sale): string[] {
  const count = Number(s.pick('2|3|3|3|4'));
  const how = s.pick('open|open|open|marked|said');
  const standing = how === 'open' ? 0 : Number(s.pick('0|1|1|2')) % count;
  const ascending = tiersOf(s, count, standing);
  const own = ascending[standing]!;
  const all = s.pick('up|up|down') === 'up' ? ascending : ascending.toReversed();
  const [yes = '', no = ''] = (
    how === 'marked'
      ? s.pick('[X],[ ]|(x),( )|☑,☐|SELECTED,|APPROVED,Declined|Accepted,Not selected|✓,')
      : s.pick(how === 'open' ? ',|,|[ ],[ ]' : ',')
  ).split(',');
  const named = how === 'said' ? own : ascending[1]!;
  const closing = { open: INVITATIONS, said: PICKED, marked: 'Signed: Homeowner|' }[how]!;
  return [
    s.lines[0]![0],
    '',
    ...LAYOUTS[s.pick('columns|columns|rows|blocks|lines')]!(
      all,
      all.map((tier) => (tier === own ? yes : no)),
    ),
    '',
    s.pick(closing).replace('@', named.name).replace('#', s.money(s.total)),
  ];
}
