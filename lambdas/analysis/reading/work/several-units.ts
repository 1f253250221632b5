// A quote for two of a thing does not always say "two". Priced as one, it would look twice too dear.
import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import type { Cents } from '../../../../shared/money.ts';
import { isInstall, isOfTheDeal } from '../doubts/findings.ts';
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

function lastPriceOn({ figures }: Statement): Cents {
  return figures.findLast(({ role }) => role === 'item' || role === 'price')?.cents ?? 0;
}

/** A unit's other half, or the work of putting it in, is named otherwise. */
function sellTheSame(a: Statement, b: Statement): boolean {
  if (/\tsame\t/.test(b.text)) return lastPriceOn(a) === lastPriceOn(b);
  const [ours, theirs] = [a, b].map(({ text, mentions }) => ({
    named: mentions.filter(({ thing }) => thing.kind !== 'extra'),
    marks: [/indoor|inside/.test(text), /labor/.test(text), /install/.test(text)].join(),
    isSized: tonsIn(text).length + btusIn(text).length > 0,
  }));
  return (
    !!ours?.isSized &&
    !!theirs?.isSized &&
    ours.marks === theirs.marks &&
    ours.named.length === theirs.named.length &&
    ours.named.every(({ thing }, at) => thing === theirs.named[at]?.thing)
  );
}

/** Two lines that each sell a whole unit of one kind, and make up the total. */
function countByLines({ claims }: FoundJob, deal: Statement[], total: Cents): number | undefined {
  const first = claims.find(({ strength }) => strength === 'priced');
  if (first?.mention.thing.kind !== 'unit') return undefined;
  const own = first.statement;
  const twin = deal.find((each) => each !== own && lastPriceOn(each) > 0 && sellTheSame(own, each));
  return twin && isAbout(total, lastPriceOn(own) + lastPriceOn(twin)) ? 2 : undefined;
}

/** "Spring service on both units", or a price for the first and another for the second. */
function countOfTuneUps(
  { claims }: FoundJob,
  deal: Statement[],
  total = Infinity,
): number | undefined {
  const all = claims.map(({ statement }) => ALL_OF_THEM.exec(statement.text)).find(Boolean);
  if (all) return Number(all[1] ?? 2);
  // The second costs no more than the first, so a total that is under twice it leaves it out.
  const second = deal.find(
    ({ text, figures }) =>
      THE_SECOND.test(text) &&
      figures.some(({ cents }) => total >= 2 * cents * SHARE_OF_LIST.least),
  );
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
  const deal = statements.filter(isOfTheDeal);
  const ofTuneUps = found.job === 'tune_up' ? countOfTuneUps(found, deal, total) : undefined;
  if (ofTuneUps || !total) return ofTuneUps;
  const ofLines = isInstall(found.job) ? countByLines(found, deal, total) : undefined;
  return ofLines ?? countByPriceOfEach(found, deal, total);
}
