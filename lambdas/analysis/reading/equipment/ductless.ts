// A mini split has indoor heads, which make its zones, and outdoor units, which make its size.
import type { JobFacts } from '../../../../shared/jobs/job-facts.ts';
import { matchesOf } from '../text/phrases.ts';
import { modelsIn } from './model-numbers.ts';
import { capacitiesIn, tonsIn } from './ratings.ts';

const BTU_PER_TON = 12_000;
const LARGEST_HEAD = 24_000;
const LARGEST_OUTDOOR_UNIT = 60_000;
const MOST_ZONES = 10;
/** Heads may add up to somewhat more than their outdoor unit. Past this, some were counted twice. */
const MOST_CONNECTED = 1.7;

const NUMBERS = [
  'one|single',
  'two|dual',
  'three|tri|triple',
  'four|quad',
  'five',
  'six',
  'seven',
  'eight',
];
const COUNT = String.raw`(?<![\w.$,/#-]|(?:room|zone|floor|bed|up to|page|option) )\(?([1-8]|${NUMBERS.join('|')})\)?`;
const HEAD = String.raw`(?:heads?\b|cassettes?|indoor(?! (?:coil|air|and))|wall(?! (?:bracket|penetr|sleeve|therm|control|stand))|floor[ -]?(?:mount|console|unit)|consoles?|fan coils?|air handlers?|msz|mfz|mlz|ftx|asu)`;
const OUTDOOR = String.raw`(?:outdoor|outside unit|condens(?:er|ing)|compressor|multi|mxz|muz|aou)`;
const A_HEAD = new RegExp(String.raw`\b${HEAD}`);
const AN_OUTDOOR_UNIT = new RegExp(String.raw`\b${OUTDOOR}`);
const A_ROOM =
  /room\b|\b(?:kitchen|office|den|parlor|master|primary|living|basement|loft|attic|garage|upstairs|downstairs|level|bed)\b/;
const SIZE_OF_A_FURNACE =
  /\b\d[\d,]{1,6}k?(?: btu)?(?= (?:[a-z\d%]{2,10} ){0,2}(?:furnace|boiler))/g;
const SEVERAL = /multi|\bheads\b|indoor units|wall units|mxz|\dmx|branch box/;

const ZONES = new RegExp(
  String.raw`${COUNT}(?:[\s-]{0,2}zones?\b(?!\s\d(?![\d,.k]))|-(?:head|port)\b)|(?:^|[\n\t]|of )(?:zones|(?:indoor )?heads|indoor units)(?::\s?|\t)(\d)(?=\t[a-z]|\n|$)|\bzones(?::\s?|\t)(\d)\b`,
);
const SYSTEMS = new RegExp(
  String.raw`${COUNT} (?:(?!heads?|zones?|indoor|rooms?|for)[a-z-]{2,12} |[\d,]{1,6}k? btu ){0,3}(?:(?:ductless|single.zone|mini.?split) systems|mini.?splits)`,
);
const COUNTED_HEADS = new RegExp(
  String.raw`${COUNT}(?: ?x)?\s(?!tons?|years?|yr|stage|days?|hours?|of\b)(?:(?!${OUTDOOR}|(?:and|with|to|in|on|for|per|line|pump|system)\b)[^\s$]{1,14} ){0,4}?${HEAD}`,
  'g',
);
const COUNTED_OUTDOOR_UNITS = new RegExp(
  String.raw`${COUNT}(?: ?x)? [\d,]{1,6}k? (?:[a-z-]{1,12} ){0,3}(?:outdoor units|condensers|mini.?splits|systems)`,
);
const ONE_SYSTEM =
  /\b(?:one|1|single) [\d,]{1,6}k?(?: btu)? (?:[a-z]{1,12} )?mini.?split\b|\bindoor and outdoor(?! units)/;
const QUANTITY =
  /\t([1-8])(?:\t|$)|\b(?:x|qty:?) ?([1-8])\b(?![,.]\d)|\b(?:units?|heads?) ([1-8]) \$?\d[\d,]{2,5}(?:\.\d\d)?(?: \$|$)|\s([1-8]) ?@/;

function countOf(word: string | undefined): number {
  const at = NUMBERS.findIndex((names) => names.split('|').includes(word ?? ''));
  return at >= 0 ? at + 1 : Number(word ?? 0);
}

function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

interface Size {
  btu: number;
  of: 'head' | 'outdoor' | 'either';
}

/** Each size belongs to the unit named right after it, or else to the last one named before it. */
function sizesIn(line: string): Size[] {
  const found = capacitiesIn(line, true).filter(({ btu }) => btu <= LARGEST_OUTDOOR_UNIT);
  const named = new RegExp(String.raw`\b(?:(${OUTDOOR}|zone|(?<=-)head)|${HEAD})`, 'g');
  return found.map(({ btu, start, end }) => {
    const [after = ''] = line.slice(end, end + 40).split(/[,;.(] ?|\b(?:with|and|serving|to)\b/);
    const owner = matchesOf(named, after)[0] ?? matchesOf(named, line.slice(0, start)).at(-1);
    if (btu > LARGEST_HEAD || (owner?.[1] && !/^ (?:in the )?[a-z ]{0,9}room/.test(after)))
      return { btu, of: 'outdoor' };
    return { btu, of: owner || A_ROOM.test(line) ? 'head' : 'either' };
  });
}

interface Heads {
  count: number;
  /** None where the line only says how many there are. */
  btu?: number;
  /** Wall, floor or ceiling, if the line says. */
  style?: string;
}

function headsIn(line: string): Heads[] {
  const sizes = sizesIn(line).flatMap(({ btu, of }) => (of === 'head' ? [btu] : []));
  const models = modelsIn(line).flatMap(({ btu, head }) => (head ? [btu] : []));
  const listed = sizes.length >= models.length ? sizes : models;
  const counted = sum(matchesOf(COUNTED_HEADS, line).map((match) => countOf(match[1])));
  const column = AN_OUTDOOR_UNIT.test(line) ? null : QUANTITY.exec(line);
  const quantity = countOf(column?.[1] ?? column?.[2] ?? column?.[3] ?? column?.[4]);
  const count = Math.max(counted, listed.length, A_HEAD.test(line) ? quantity : 0);
  if (count === 0) return [];
  const btu = listed.length > 0 ? (sum(listed) / listed.length) * count : undefined;
  return [{ count, btu, style: /wall|floor|cassette|ducted/.exec(line)?.[0] }];
}

/** The heads may be counted in one sentence and then listed, so the two are never added. */
function headCount(lines: string[], outdoor: number | undefined): number | undefined {
  const heads = lines.flatMap(headsIn);
  const unsized = heads.filter(({ btu }) => btu === undefined);
  const styles = new Map(unsized.map(({ style, count }) => [style, count]));
  const said = Math.max(
    styles.get(undefined) ?? 0,
    sum([...styles].map(([style, count]) => (style ? count : 0))),
  );
  if (said > 1) return said;
  const sized = heads.filter(({ btu }) => btu !== undefined);
  if (outdoor && sum(sized.map(({ btu = 0 }) => btu)) > outdoor * MOST_CONNECTED) {
    const whole = sized.find(
      ({ count, btu = 0 }) =>
        btu >= outdoor && btu <= outdoor * MOST_CONNECTED && (count > 1 || btu === outdoor),
    );
    return whole?.count;
  }
  return sum(sized.map(({ count }) => count)) || said || undefined;
}

function outdoorBtu(lines: string[], systems: number): number | undefined {
  const text = lines.join('\n');
  const models = new Map(
    modelsIn(text)
      .filter(({ unit, head }) => unit === 'mini_split' && !head)
      .map(({ number, btu }) => [number, btu]),
  );
  const sizes = lines.flatMap(sizesIn);
  // Separate systems each have an outdoor unit the size of their head.
  if (systems > 1 && models.size < systems) {
    if (sizes.length === systems) return sum(sizes.map(({ btu }) => btu));
    const alike = new Set([...sizes.map(({ btu }) => btu), ...models.values()]);
    return alike.size === 1 ? sum([...alike]) * systems : undefined;
  }
  const stated = sizes.filter(({ of }) => of === 'outdoor').map(({ btu }) => btu);
  const each = models.size > 0 ? sum([...models.values()]) : Math.max(0, ...stated.slice(0, 20));
  const units = models.size > 1 ? 1 : countOf(COUNTED_OUTDOOR_UNITS.exec(text)?.[1]) || 1;
  return each * units || undefined;
}

export function ductlessSize(all: string[]): Pick<JobFacts, 'zones' | 'btu' | 'tons'> {
  // A row may break between a number and what it counts.
  const text = all
    .filter(
      (line) => !/furnace|boiler|afue/.test(line) || /split|ductless|head|zone|outdoor/.test(line),
    )
    .join('\n')
    .replace(SIZE_OF_A_FURNACE, ' ')
    .replace(/(?<=,000)\n(?=btu)|(?<=\b(?:two|three|four|five|six))\n(?=wall|indoor|head)/g, ' ');
  const lines = text.split('\n');
  const systems = countOf(SYSTEMS.exec(text)?.[1]);
  const outdoor = outdoorBtu(lines, systems);
  const stated = ZONES.exec(text);
  const counted =
    (systems > 1 ? systems : countOf(stated?.[1] ?? stated?.[2] ?? stated?.[3])) ||
    headCount(lines, outdoor);
  const sizes = lines.flatMap(sizesIn);
  const several = SEVERAL.test(text) && !stated;
  const zones =
    counted && counted <= MOST_ZONES && !(several && counted === 1) ? counted : undefined;
  const whole =
    zones === 1 || (!zones && !several) ? sizes[0] : sizes.find(({ of }) => of === 'either');
  const btu = outdoor ?? (systems > 1 ? undefined : whole?.btu);
  const single =
    (!several && ONE_SYSTEM.test(text)) ||
    (new Set(sizes.map((size) => size.btu)).size === 1 &&
      (btu ?? 0) <= 18_000 &&
      !several &&
      !/units/.test(text));
  return {
    zones: zones ?? (single ? 1 : undefined),
    btu,
    tons: btu ? Math.round((btu / BTU_PER_TON) * 100) / 100 : lines.flatMap(tonsIn)[0],
  };
}
