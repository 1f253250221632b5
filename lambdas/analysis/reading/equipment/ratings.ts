import type { JobFacts } from '../../../../shared/jobs/job-facts.ts';
import { matchesOf, phrases } from '../text/phrases.ts';

/** A rating under the test of before 2023 is about this much of itself under the present one. */
const SEER_TO_SEER2 = 0.95;
const HSPF_TO_HSPF2 = 0.85;

const NUMBER = '(?<![\\w$.,/])(\\d{1,2}(?:[.,]\\d{1,2})?)';
const TONS = new RegExp(
  `${NUMBER}(?:[ -]?(1/2))?(?:[\\s-]?(?:tons?|tn(?!\\d))(?![a-z])|t\\b)|(?:\\b(?:tons?|tonnage)(?::\\s?|\\t)|(?<=^|\\t)tons )(\\d(?:\\.\\d)?)\\b( 1/2)?`,
  'g',
);
/** A product line's range of sizes, or the most that a blower can serve. */
const NO_ONE_SIZE =
  /(?:\b\d(?:\.5)? (?:to|through) |\bup to |\b[12](?:\.5)?-(?=5))\d(?:\.5)?[\s-]?tons?/g;
const BTU =
  /(?<![\w$.,])(\d{1,3}(?:[,. ]\d{3})|\d{4,6}|\d{1,3}(?= ?(?:k|mbh|mbtu)|m\b| m btu))\s?(k|m\b)?[\s-]?(btu|mbh|mbtu|input)?(?![\d%]|w)|btuh?(?: input)?(?::\s?|\t|(?<![\dk] ?btuh?) )(\d{1,3},?\d{3})\b(?! ?btu|\.\d)/g;
const SIZED_THING =
  /furn|heat(?:ing)?:\s|afue|%|boiler|input|head|wall|split|zone|cassette|indoor|outdoor/;
/** "24k heat pump" is a size. Beside "for" or "quoted" it would be a price. */
const SIZES_A_COOLER = /^ ?(?:heat pump|condenser|air handler|ac)\b/;
const NOMINAL_SIZES = [6, 7, 9, 12, 15, 18, 24, 30, 36, 42, 48, 60];

function within(values: number[], low: number, high: number): number[] {
  return values.filter((value) => value >= low && value <= high);
}

function decimal(digits: string | undefined): number {
  return Number(digits?.replace(',', '.'));
}

function withHalvesInDigits(text: string): string {
  return text.replace(
    /\b(one|two|three|four|[1-4])[ -](?:and|&)[ -](?:a|one|1)[ -]half(?=[ -]ton)/g,
    (_, whole: string) =>
      `${Number(whole) || ['one', 'two', 'three', 'four'].indexOf(whole) + 1}.5`,
  );
}

export function tonsIn(text: string): number[] {
  return within(
    matchesOf(TONS, withHalvesInDigits(text).replace(NO_ONE_SIZE, ' ')).map(
      (match) => decimal(match[1] ?? match[3]) + ((match[2] ?? match[4]) ? 0.5 : 0),
    ),
    0.5,
    99,
  );
}

interface Capacity {
  btu: number;
  start: number;
  end: number;
}

/** Capacities and where they stand. Among a mini split's lines, a bare "9k" is one. */
export function capacitiesIn(text: string, ductless = false): Capacity[] {
  return matchesOf(BTU, text).flatMap((match) => {
    const [whole, digits = match[4] ?? '', thousands, unit] = match;
    const value = Number(digits.replace(/\D/g, ''));
    const [start, end] = [match.index, match.index + whole.length];
    const [before, after] = [text.slice(Math.max(0, start - 24), start), text.slice(end, end + 24)];
    const nominal =
      thousands === 'k' &&
      NOMINAL_SIZES.includes(value) &&
      !/\b(?:for|quoted?|me|is|was|at|about|around|total|price|pay|paid):? (?:an? )?$/.test(before);
    const implied =
      (thousands ?? /[,.]000$/.test(digits)) &&
      (SIZED_THING.test(before + whole + after) ||
        (nominal && (ductless || SIZES_A_COOLER.test(after)))) &&
      !/^\s?(?:all|total|install|out the|sq|for|\.\d)/.test(after);
    if ((!unit && !match[4] && !implied) || /^\s?(?:h\s)?output/.test(after)) return [];
    const sizes = within([value < 1000 ? value * 1000 : value], 6000, 2_000_000);
    return sizes.map((btu) => ({ btu, start, end }));
  });
}

/** Capacities in BTU per hour: "80,000 BTU", "80k", "80 MBH". */
export function btusIn(text: string): number[] {
  return capacitiesIn(text).map(({ btu }) => btu);
}

function ratingIn(
  text: string,
  name: string,
  low: number,
  high: number,
  toCurrent: number,
): number | undefined {
  const pattern = new RegExp(
    `${NUMBER}\\+?[ -]?${name}( ?2(?![\\d.]|[ -]?(?:stage|ton|zone|speed)))?|${name}(2)?(?: rating)?(?: of| up to)?[\\s:=]{1,3}${NUMBER}`,
    'g',
  );
  const ratings = matchesOf(pattern, text).map(
    (match) => decimal(match[1] ?? match[4]) * ((match[2] ?? match[3]) ? 1 : toCurrent),
  );
  const [rating] = within(ratings, low, high);
  return rating && Math.round(rating * 10) / 10;
}

export function seer2In(text: string): number | undefined {
  const paired = /seer2 ?\/ ?[a-z2]{3,5}\s(\d\d(?:\.\d)?) ?\//.exec(text);
  return paired ? Number(paired[1]) : ratingIn(text, 'seer', 9, 42, SEER_TO_SEER2);
}

export function hspf2In(text: string): number | undefined {
  const paired = /seer2 ?\/ ?hspf2\s[\d.]{2,4} ?\/ ?(\d\d?(?:\.\d)?)/.exec(text);
  return paired ? Number(paired[1]) : ratingIn(text, 'hspf', 5.5, 15, HSPF_TO_HSPF2);
}

export function afueIn(text: string): number | undefined {
  const found =
    /(?<![\d.$])([89]\d(?:\.\d)?)\s?(?:\+?%(?! (?:of|down|off|deposit|due))|afue|percent)|afue(?: rating)?[\s:]{1,3}([89]\d(?:\.\d)?)\b(?!,\d)/.exec(
      text,
    );
  return found ? Number(found[1] ?? found[2]) : undefined;
}

const VARIABLE = phrases(
  'inverter|modulating|variable (?:capacity|stage)|variable speed(?! (?:ecm |indoor )?(?:blower|motor|fan|air handler|ecm|furnace|gas|\\d\\d%))(?<!handler.{0,16})',
);
const TWO_STAGE = phrases('(?:2|two|dual) (?:stage|stg)');
const SINGLE_STAGE = phrases('(?:1|one|single) (?:stage|stg)|single speed');

export function stagesIn(text: string): JobFacts['stages'] {
  const found = (
    [
      ['two', TWO_STAGE],
      ['single', SINGLE_STAGE],
      ['variable', VARIABLE],
    ] as const
  ).map(([stages, pattern]) => ({
    stages,
    line: text.slice(0, text.search(pattern) + 1).split('\n').length,
    present: pattern.test(text),
  }));
  return found.filter(({ present }) => present).toSorted((a, b) => a.line - b.line)[0]?.stages;
}

export function fuelIn(text: string): JobFacts['fuel'] {
  if (/\b(?:propane|lp)\b/.test(text)) return 'propane';
  if (/\boil[\s-](?:fired|furnace|boiler|burner|tank|heat)|\bbeckett|\briello/.test(text))
    return 'oil';
  if (/(?<!gas[\s/])\belectric (?:furnace|boiler)/.test(text)) return 'electric';
  return /\bgas\b/.test(text) ? 'gas' : undefined;
}

const REFRIGERANTS = {
  r22: 'R-22',
  r410a: 'R-410A',
  puron: 'R-410A',
  r454b: 'R-454B',
  'puron advance': 'R-454B',
  r32: 'R-32',
} as const;

export function refrigerantIn(text: string): JobFacts['refrigerant'] {
  const found = /\b(?:r22|r410a|puron(?: advance)?|r454b|r32)\b/.exec(text)?.[0];
  return Object.entries(REFRIGERANTS).find(([written]) => written === found)?.[1];
}
