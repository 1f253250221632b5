import { JOBS, type JobId } from '../../../../shared/jobs/catalogue.ts';
import { toDollars } from '../../../../shared/money.ts';
import { withRole } from '../money/entry.ts';
import type { Offer } from '../offer.ts';
import { oncePer } from '../once-per.ts';
import { phrases } from '../text/phrases.ts';
import { dearPriceOf } from '../work/usual-prices.ts';
import { wrongKind } from './document-kind.ts';
import { amountOf, isInstall, jobsOf, totalOf, type Findings } from './findings.ts';
import { JOB_CHECKS } from './job-checks.ts';
import { LABEL_CHECKS } from './label-checks.ts';
import { LINE_CHECKS } from './line-checks.ts';
import type { Reason } from './messages.ts';
import { OPTION_CHECKS } from './option-checks.ts';
import { SYSTEM_CHECKS } from './system-checks.ts';
import { TOTAL_CHECKS } from './total-checks.ts';

const WORK_CHECKS = [...JOB_CHECKS, ...LINE_CHECKS, ...SYSTEM_CHECKS];
const CROSS_CHECKS = [...OPTION_CHECKS, ...TOTAL_CHECKS, ...LABEL_CHECKS, ...WORK_CHECKS];
const EQUIPMENT_ONLY = phrases(
  '(?:equipment|parts?|materials?|supply) only(?! warranty)|(?:install(?:ation)?|labor) (?:is )?(?:not included|by others|excluded|sold separately|extra)|(?:no|without|excludes?|(?:does )?not includ(?:e|ing)) (?:labor or )?install(?:ation)?(?! (?:of|fee|charge))|order (?:has )?shipped|tracking number|will call(?= (?:pick|counter|order|desk|only))|(?<=^|\\t|: |\\d )will call$|counter sale|free shipping|curbside|liftgate|(?:customer|store) pick up',
);
const A_SHOP = phrases(
  '(?<!with )your order|order (?:total|summary|confirmation)|shipping|ships (?:in|from|within)|return policy|cashier|store #|items sold|in stock|for sale|obo|home depot|amazon|ebay',
);
const SOMEONE_WORKS =
  /install|labor|replac|repair|service|tech|diagnos|clean|tune|charg|change|swap|permit|crane|haul|put (?:it |one |yours )?in|wiring|hook/;
const COMMERCIAL = phrases(
  '(?:3|three) (?:phase|ph)|4[68]0 (?:v|volts?)|chillers?|cooling tower|vav|make up air unit|prevailing wage|tenant (?:improvement|build out)|rtu #? \\d',
);
const LARGEST_HOME = { tons: 6, btu: 300_000, total: 120_000, systems: 4 };
const IN_A_NEW_UNIT = new Set(['Condenser coil', 'Reversing valve']);
const BIG_OTHER_WORK = new Set(['Water heater', 'Insulation', ...IN_A_NEW_UNIT]);
/** In dollars. Over these, there is most likely an outdoor unit too, which we did not make out. */
const DEAREST_INDOOR_UNIT: Partial<Record<JobId, number>> = { air_handler: 8000, furnace: 14_000 };
const HOURS_BILLED =
  /\b\d\d(?:\.\d\d?)?\W{1,3}(?:labor|(?:man.?)?(?:hours|hrs)\b(?! a day| notice))|\blabor\b[^\t]{0,24}\t\d\d\b/;
const AN_ASIDE = /\b(?:would add|not ordered|if you (?:want|like|wish))\b/;
const LARGE_UNKNOWN = 120_000;
const CHEAPEST_UNIT = 200_000;
/** OCR's confidence, under which a total that no arithmetic confirms is asked about. */
const LEGIBLE = 0.5;

/** The sentences that speak of this job, rather than of terms, warranties or offers. */
function saysOf({ statements }: Offer, pattern: RegExp): boolean {
  return statements.some(
    ({ standing, section, text }) =>
      standing === 'taken' &&
      section !== 'terms' &&
      !text.includes('warrant') &&
      pattern.test(text),
  );
}

function isCommercial(offer: Offer): boolean {
  const oversized = offer.jobs.some(
    ({ value: { job, tons = 0, btu = 0, quantity = 1 } }) =>
      (tons > LARGEST_HOME.tons && job !== 'mini_split') ||
      btu > LARGEST_HOME.btu ||
      quantity > LARGEST_HOME.systems,
  );
  return (
    oversized ||
    toDollars(offer.price.total?.value ?? 0) > LARGEST_HOME.total ||
    saysOf(offer, COMMERCIAL)
  );
}

/** Work that we cannot price makes up most of the bill, or is large and has no price to take off. */
function coversOtherWork(findings: Findings): boolean {
  const { offer } = findings;
  // A nameless figure over the total, such as a ZIP code, is no part of the bill.
  const lineItems = findings.lineItems.filter(
    ({ role, amount = 0 }) => role !== 'unknown' || amount <= totalOf(findings),
  );
  const priced = new Set(lineItems.filter(({ amount }) => amount).map(({ label }) => label));
  const hasInstall = jobsOf(findings).some(isInstall);
  const hidden = offer.claims.some(
    ({ mention: { thing, action }, statement, strength }) =>
      !AN_ASIDE.test(statement.text) &&
      thing.kind === 'outside' &&
      BIG_OTHER_WORK.has(thing.label) &&
      !priced.has(thing.label) &&
      !(hasInstall && IN_A_NEW_UNIT.has(thing.label)) &&
      action === 'replace' &&
      strength !== 'hinted',
  );
  const geothermal = offer.claims.some(
    ({ mention: { thing }, statement }) =>
      thing.kind === 'outside' && thing.label === 'Geothermal system' && /\d/.test(statement.text),
  );
  const outside = amountOf(lineItems, 'outside');
  const named = amountOf(lineItems, 'job', 'part');
  // A new system's price often stands apart from its description, and so has no name.
  const dwarfed =
    named > (hasInstall ? CHEAPEST_UNIT : 100) &&
    amountOf(lineItems, 'unknown') > Math.max(named * 4, LARGE_UNKNOWN);
  return (
    hidden ||
    geothermal ||
    dwarfed ||
    (outside > 0 && outside >= Math.max(amountOf(lineItems), totalOf(findings)) * 0.85)
  );
}

/** A price far over the usual is believed only where the job's own lines, or its hours, carry it. */
function isBeyondItsJobs({ offer, lineItems }: Findings): boolean {
  const jobs = offer.jobs.map(({ value }) => value);
  const [first, second] = jobs;
  if (!first) return false;
  const price = (offer.price.total?.value ?? 0) - amountOf(lineItems, 'outside');
  const alone = !second && !first.quantity && !first.new_ducts;
  if (alone && toDollars(price) > (DEAREST_INDOOR_UNIT[first.job] ?? Infinity)) return true;
  const carried =
    amountOf(lineItems, 'job', 'part', 'labor') >= price / 2 || saysOf(offer, HOURS_BILLED);
  return price > dearPriceOf(jobs) * (carried ? 3 : 1.8);
}

function scopeTrouble(findings: Findings): Reason | undefined {
  if (saysOf(findings.offer, EQUIPMENT_ONLY) && amountOf(findings.lineItems, 'labor') === 0)
    return 'equipment_only';
  if (A_SHOP.test(findings.text) && !SOMEONE_WORKS.test(findings.text)) return 'equipment_only';
  if (coversOtherWork(findings)) return 'other_work';
  return isBeyondItsJobs(findings) ? 'job_too_small' : undefined;
}

function isMisread({ offer: { price }, sums, fromImage }: Findings): boolean {
  if (!fromImage || price.proven || !price.total) return false;
  return (
    sums.mismatch !== undefined ||
    price.total.evidence.every(({ confidence }) => confidence < LEGIBLE)
  );
}

/** A second line of defence, for a reading in which no step saw any trouble. */
export function crossCheck(findings: Findings): Reason | undefined {
  return CROSS_CHECKS.find(([, fails]) => fails(findings))?.[0];
}

/** A doubt on the total comes first, and must not hide that the jobs fail their checks too. */
export function areJobsInDoubt(findings: Findings): boolean {
  return WORK_CHECKS.some(([, fails]) => fails(findings));
}

/** Why its words say that this is no quote for heating or cooling in the US. */
export const paperTrouble = oncePer((findings: Findings): Reason | undefined => {
  const { text, offer, lineItems } = findings;
  if (!/[a-z]{2}/.test(text)) return 'no_text';
  const all = amountOf(lineItems);
  return wrongKind(text, {
    priced: offer.price.total !== undefined && !offer.price.trouble,
    hasPricedJob: offer.jobs.some(({ confidence }) => confidence >= 0.9),
    summed: withRole(offer.entries, 'total', 'grand', 'subtotal', 'balance').length > 0,
    hasJob: offer.jobs.length > 0,
    install: offer.jobs.some(({ value }) => JOBS[value.job].kind === 'install'),
    hvacShare:
      lineItems.length > 1 && all > 0
        ? 1 - amountOf(lineItems, 'outside', 'unknown') / all
        : undefined,
  });
});

/** Why a reading of an HVAC quote cannot be scored, however likely it is. */
export function reasonToRefuse(findings: Findings): Reason | undefined {
  if (isCommercial(findings.offer)) return 'commercial';
  return isMisread(findings) ? 'misread_total' : scopeTrouble(findings);
}

/** The first reason why the rules do not trust their total or their jobs, given an HVAC quote. */
export function reasonToAsk(findings: Findings): Reason | undefined {
  const { offer } = findings;
  if (isCommercial(offer)) return 'commercial';
  return (
    (findings.choice?.unclear ? 'several_prices' : offer.price.trouble) ??
    (isMisread(findings) ? 'misread_total' : offer.jobTrouble) ??
    scopeTrouble(findings) ??
    crossCheck(findings)
  );
}
