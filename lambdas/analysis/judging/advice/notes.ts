import { formatCents } from '../../../../shared/money.ts';
import { listOf } from '../../../../shared/phrasing.ts';
import { isInstall, type Review } from '../review.ts';
import type { Appraisal } from '../scoring/appraise.ts';
import { namesOf } from '../scoring/outside-work.ts';

import { REPAIRS } from './repairs.ts';

const DAYS_UNTIL_A_QUOTE_IS_OLD = 365;
const DAY_MS = 86_400_000;
const MONTH_AND_YEAR = new Intl.DateTimeFormat('en-US', {
  month: 'long',
  year: 'numeric',
  timeZone: 'UTC',
});

/** What else helps in reading the verdict, a paragraph to a point. */
export function writeNotes(review: Review, { estimate }: Appraisal): string[] {
  return [
    whatTheTotalCounts(review),
    warrantyTerms(review),
    installedPrice(review),
    oldRefrigerant(review),
    oldQuote(review),
    estimate.notes.join(' ') || undefined,
    'We have not seen your home. Hard access, code upgrades or a rush job can fairly raise a price, and the score says nothing about the quality of the work.',
  ].filter((paragraph) => paragraph !== undefined);
}

function whatTheTotalCounts({ quote }: Review): string | undefined {
  const { total, isTotalWorkedOut, sums, notTaken } = quote;
  const { discount, tax, rebates, monthlyPayment } = sums;
  const counted = [
    discount?.value && `is after a discount of ${formatCents(discount.value)}`,
    tax?.value && `includes ${formatCents(tax.value)} of tax`,
  ].filter((part) => typeof part === 'string');
  const sentences = [
    isTotalWorkedOut &&
      total &&
      !total.fromOwner &&
      `The quote does not print ${formatCents(total.value)}: we worked that out from its prices. Please check it, and ask for the total in writing.`,
    counted.length > 0 && `The total ${listOf(counted)}.`,
    rebates?.value &&
      `We did not subtract ${formatCents(rebates.value)} of rebates or credits, which come from others and do not depend on this price.`,
    monthlyPayment && 'We scored the cash price: financing can add interest to it.',
    notTaken.length > 0 &&
      `Extras that were only offered are not counted (${namesOf(notTaken.slice(0, 6))}).`,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string').join(' ') || undefined;
}

function warrantyTerms({ warranty: { partsYears, laborYears }, jobs }: Review): string | undefined {
  const terms = [
    partsYears && `${termOf(partsYears)} on parts`,
    laborYears && `${termOf(laborYears)} on labor`,
  ].filter((term) => typeof term === 'string');
  if (terms.length === 0) return undefined;
  const register =
    partsYears && jobs.some(isInstall)
      ? ' Makers often shorten the parts term unless new equipment is registered soon after it goes in, so ask who will do that.'
      : '';
  return `The quote gives a warranty of ${listOf(terms)}.${register}`;
}

function termOf(years: number): string {
  if (Number.isInteger(years)) return years === 1 ? '1 year' : `${years} years`;
  const months = Math.max(1, Math.round(years * 12));
  return months === 1 ? '1 month' : `${months} months`;
}

function installedPrice({ jobs }: Review): string | undefined {
  const buysAPart = jobs.some(
    ({ job, warranty_part }) =>
      REPAIRS[job] && !warranty_part && job !== 'refrigerant_recharge' && job !== 'leak_repair',
  );
  if (!buysAPart) return undefined;
  return 'You may find the same part online for far less. An installed price also pays for the trip, the diagnosis, a stocked truck, insurance and coming back if the part fails, and our range allows for all of that.';
}

function oldRefrigerant({ jobs }: Review): string | undefined {
  if (!jobs.some((facts) => facts.refrigerant === 'R-22' && !isInstall(facts))) return undefined;
  return 'R-22 has not been made in or imported into the US since January 1, 2020, which is why it costs so much. The EPA says that you may keep using and servicing your system: no rule makes you replace it.';
}

function oldQuote({ day, today }: Review): string | undefined {
  if (Date.parse(today) - Date.parse(day) < DAYS_UNTIL_A_QUOTE_IS_OLD * DAY_MS) return undefined;
  return `The quote is dated ${MONTH_AND_YEAR.format(new Date(day))}, so we compared it with prices of that time. A new quote may differ.`;
}
