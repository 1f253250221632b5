import type { Cents } from '../../../shared/money.ts';
import type { Page } from '../documents/page.ts';
import type { Findings } from './doubts/findings.ts';
import { billedLines } from './money/line-items.ts';
import { sumsOf } from './money/sums.ts';
import { factsOf, readOffer, type Offer } from './offer.ts';
import { choiceOf } from './options/choice.ts';
import type { Fact } from './quote.ts';
import { statementsOf } from './statements.ts';
import type { FoundJob } from './work/repairs.ts';
import type { Row } from './text/rows.ts';
import { printedNumbers } from './weighing/printed-numbers.ts';

/** The findings with another offer, and the lines and sums that go with it. */
function withOffer(
  document: Omit<Findings, 'offer' | 'lineItems' | 'sums'>,
  offer: Offer,
): Findings {
  const total = offer.price.total?.value;
  const jobs = offer.jobs.map(({ value }) => value.job);
  const lineItems = billedLines(offer.entries, offer.statements, jobs, total);
  return { ...document, offer, lineItems, sums: sumsOf(offer.entries, offer.aside, total) };
}

function printedAt({ statements }: Findings, cents: Cents, from: Cents[]): Fact<Cents> {
  const printed = printedNumbers(statements).filter((each) => from.includes(each.cents));
  const evidence = [...new Set(printed.flatMap(({ statement }) => statement.evidence))];
  return { value: cents, evidence, confidence: 0.9 };
}

/** The document read again, given that this is its total, worked out `from` these amounts. */
export function withTotal(findings: Findings, cents: Cents, from = [cents]): Findings {
  const { offer, choice, statements } = findings;
  if (cents === offer.price.total?.value) return findings;
  const option = choice?.options.find((each) => each.offer.price.total?.value === cents)?.offer;
  if (choice && option)
    return withOffer({ ...findings, choice: { ...choice, chosen: option } }, option);
  const price = { total: printedAt(findings, cents, from) };
  return withOffer({ ...findings, choice: undefined }, readOffer(statements, [], price));
}

/** The same offer, given that these are its jobs. What the rules read of one of them is kept. */
export function withJobs(findings: Findings, found: FoundJob[]): Findings {
  const { offer, choice } = findings;
  // What the rules took for a second of one job may be the job that they missed.
  const kept = offer.jobs.filter(
    ({ value }) => !value.quantity || found.length <= offer.jobs.length,
  );
  const jobs = found.map(
    (each) => kept.find(({ value }) => value.job === each.job) ?? factsOf(each, offer, found),
  );
  const chosen = {
    ...offer,
    jobs,
    price: { ...offer.price, trouble: undefined },
    jobTrouble: undefined,
    isSpokenAgainst: offer.isSpokenAgainst && offer.jobs.every((job) => jobs.includes(job)),
  };
  const options = choice?.options.map((each) =>
    each.offer === offer ? { ...each, offer: chosen } : each,
  );
  return withOffer(
    { ...findings, choice: options && { options, chosen, unclear: false, undecidable: false } },
    chosen,
  );
}

/** What the vocabularies and the arithmetic alone make of a document. */
export function readByRules(rows: Row[], pages: Page[]): Findings {
  const statements = statementsOf(rows);
  const choice = choiceOf(rows, statements);
  const fromImage = pages.some(({ source }) => source === 'ocr');
  const text = rows.map((row) => row.text).join('\n');
  return withOffer(
    { text, statements, choice, fromImage },
    choice?.chosen ?? readOffer(statements),
  );
}
