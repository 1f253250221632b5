// A quote for two of a thing does not always say "two". Priced as one, it would look twice too dear.
import { JOBS, type JobId } from '../../../../shared/jobs/catalogue.ts';
import type { Cents } from '../../../../shared/money.ts';
import { btusIn, tonsIn } from '../equipment/ratings.ts';
import type { Statement } from '../statements.ts';
import type { FoundJob } from './repairs.ts';

const NOT_COUNTED = new Set<JobId>([
  'mini_split',
  'ductwork',
  'refrigerant_recharge',
  'leak_repair',
  'duct_cleaning',
  'diagnostic',
]);
const MOST_UNITS = 3;
/** What a discount for several, or tax and fees, may make of the price of each. */
const SHARE_OF_LIST = { least: 0.85, most: 1.12 };
const UNIT = '(?:system|unit|furnace|side)';
const PER_UNIT = /\bper (?:system|furnace)\b/;
const EACH = /^ (?:apiece|each)\b/;
const THE_SECOND = new RegExp(`\\b(?:second|2nd|additional)[ -]${UNIT}\\b`);
const THE_FIRST = new RegExp(`\\b(?:first|1st) (?:${UNIT}|one)\\b`);
const ALL_OF_THEM =
  /\b(?:(?:on|for|of) |, )(?:both|(?:your |the )?(2|3)) (?:[a-z]{2,8} ){0,2}(?:systems|units|furnaces|pumps)\b/;

function isAbout(total: Cents, listed: Cents): boolean {
  return total >= listed * SHARE_OF_LIST.least && total <= listed * SHARE_OF_LIST.most;
}

/** "The furnaces are $3,700 apiece, so $7,400." With one furnace, that would be a family's shares. */
function countByPriceOfEach(
  { claims }: FoundJob,
  deal: Statement[],
  total: Cents,
): number | undefined {
  const isPlural = claims.some(
    ({ statement, mention, strength }) =>
      strength !== 'hinted' && statement.text[mention.end - 1] === 's',
  );
  const prices = deal.flatMap(({ text, figures }) =>
    figures.filter(
      ({ start, end }) =>
        PER_UNIT.test(text.slice(Math.max(0, start - 12), end + 12)) ||
        (isPlural && EACH.test(text.slice(end, end + 8))),
    ),
  );
  return prices
    .map(({ cents }) => ({ cents, count: Math.round(total / cents) }))
    .find(({ cents, count }) => count > 1 && count <= MOST_UNITS && isAbout(total, cents * count))
    ?.count;
}

/** Lines that each sell a unit of one kind, with its size, or that say "same". */
function countByLines({ claims }: FoundJob, deal: Statement[], total: Cents): number | undefined {
  const [first] = claims.filter(({ strength }) => strength === 'priced');
  const kind = first?.mention.thing;
  const sellsOne = ({ text, mentions }: Statement): boolean =>
    /\tsame\t/.test(text) ||
    (mentions.find(({ thing }) => thing.kind !== 'extra')?.thing === kind &&
      tonsIn(text).length + btusIn(text).length > 0 &&
      !/\blabor\b/.test(text));
  const prices = deal
    .filter(sellsOne)
    .flatMap(
      ({ figures }) =>
        figures.findLast(({ role }) => role === 'item' || role === 'price')?.cents ?? [],
    );
  const sum = prices.reduce((a, b) => a + b, 0);
  const areAlike = Math.min(...prices) >= Math.max(...prices) * 0.6;
  return kind?.kind === 'unit' && prices.length === 2 && areAlike && isAbout(total, sum)
    ? 2
    : undefined;
}

/** "Spring service on both units", or a price for the first and another for the second. */
function countOfTuneUps({ claims }: FoundJob, deal: Statement[]): number | undefined {
  const all = claims.map(({ statement }) => ALL_OF_THEM.exec(statement.text)).find(Boolean);
  if (all) return Number(all[1] ?? 2);
  const second = deal.find(({ text, figures }) => THE_SECOND.test(text) && figures.length > 0);
  const isBilled = second && (!second.prose || deal.some(({ text }) => THE_FIRST.test(text)));
  return isBilled ? 2 : undefined;
}

/** How many times over the job is done, where only the prices or a word in passing tell. */
export function impliedCount(
  found: FoundJob,
  statements: Statement[],
  /** Undefined unless it pays for this job alone. */
  total: Cents | undefined,
): number | undefined {
  if (NOT_COUNTED.has(found.job)) return undefined;
  const deal = statements.filter(
    ({ standing, section }) => standing === 'taken' && section !== 'terms',
  );
  const ofTuneUps = found.job === 'tune_up' ? countOfTuneUps(found, deal) : undefined;
  if (ofTuneUps || !total) return ofTuneUps;
  const ofLines = JOBS[found.job].kind === 'install' ? countByLines(found, deal, total) : undefined;
  return ofLines ?? countByPriceOfEach(found, deal, total);
}
