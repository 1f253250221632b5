// "Part is $30 and labor is $150": one sentence, and each figure pays for something else.
import { oncePer } from '../once-per.ts';
import type { Mention } from '../work/mentions.ts';
import type { PrintedNumber } from './printed-numbers.ts';

const BREAK = /[,;+] |\b(?:and|plus|but|then)\b|\$\d|\d\d\d(?![a-z])/;
const LEADS_ON = /^ ?(?:for|to|in|on|of|worth)\b/;
const PUTTING_IN = /\b(?:install|put|my time|hours?|hrs?|swap|change)/;

function kindOf({ thing }: Mention): string {
  if (thing.kind === 'extra') return thing.role === 'included' ? 'extra' : thing.label;
  if (thing.kind === 'unit' || thing.kind === 'outside') return thing.kind;
  if (thing.job === 'refrigerant_recharge' || thing.job === 'diagnostic') return thing.job;
  return thing.kind;
}

/** The kind of thing that a figure's own phrase names, or nothing. */
export const meaningOf = oncePer(({ statement, start, end }: PrintedNumber): string => {
  const { text, mentions, title } = statement;
  const lead = text.slice(0, start).split(BREAK).at(-1) ?? '';
  const [tail = ''] = text.slice(end).split(BREAK);
  const before = mentions.findLast((each) => each.end <= start && each.end > start - lead.length);
  const after = mentions.find((each) => each.start >= end && each.start < end + tail.length);
  const mention =
    (LEADS_ON.test(tail) ? after : undefined) ?? before ?? after ?? title?.mentions[0];
  if (mention) return kindOf(mention);
  return PUTTING_IN.test(`${lead} ${tail}`) ? 'doing' : '';
});
