const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const VALUES = new Map([
  ...ONES.map((word, value) => [word, value] as const),
  ...TENS.map((word, at) => [word, 20 + at * 10] as const),
]);

const WORD = [...VALUES.keys()].join('|');
const SPELLED = new RegExp(
  `\\b(?:${WORD})\\b(?:,?[\\s-](?:and\\s)?(?:${WORD}|hundred|thousand|grand)\\b){0,9}` +
    '(\\sdollars)?(?:\\s(?:and|&)\\s(\\d\\d|no|xx)/100(?:ths)?|\\s(and a half))?(\\sdollars|\\sbucks)?',
  'g',
);
const REPEATED = new RegExp(`\\b(?:${WORD}) ?\\((\\d\\d?)\\)`, 'g');
const COUNTED =
  /^[\s-]\(?(?:\d\)|tons?|pounds?|lbs?|hours?|zones?|heads?|stages?|(?:[a-z\d,.]{1,12}\s){0,4}(?:systems|units|heads|furnaces|condensers|pumps|capacitors|thermostats|splits|handlers|conditioners|cassettes|zones))/;

function valueOf(spelled: string): number {
  let [thousands, rest] = [0, 0];
  for (const word of spelled.split(/[^a-z]+/)) {
    if (word === 'hundred') rest *= 100;
    else if (word === 'thousand' || word === 'grand') [thousands, rest] = [rest * 1000, 0];
    else rest += VALUES.get(word) ?? 0;
  }
  return thousands + rest;
}

/** Writes "eight thousand five hundred dollars" as "$8500" and "three ton" as "3 ton". */
export function withDigits(text: string): string {
  // Contracts write "three (3)".
  return text
    .replace(REPEATED, '$1')
    .replace(
      SPELLED,
      (
        spelled: string,
        dollars?: string,
        cents?: string,
        half?: string,
        currency?: string,
        at = 0,
      ) => {
        const value = valueOf(spelled);
        if (dollars ?? cents ?? currency ?? /grand/.test(spelled)) {
          return `$${value}${cents && /\d/.test(cents) ? `.${cents}` : ''}`;
        }
        const counts = value >= 100 || COUNTED.test(text.slice(Number(at) + spelled.length));
        return counts ? String(value + (half ? 0.5 : 0)) : spelled;
      },
    );
}
