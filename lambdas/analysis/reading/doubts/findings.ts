import { JOBS, type JobId } from '../../../../shared/jobs/catalogue.ts';
import type { Cents } from '../../../../shared/money.ts';
import type { Offer } from '../offer.ts';
import { oncePer } from '../once-per.ts';
import type { Choice } from '../options/choice.ts';
import type { LineItem, Sums } from '../quote.ts';
import type { Statement } from '../statements.ts';
import type { Mention } from '../work/mentions.ts';
import type { Reason } from './messages.ts';

/** A reading, beside the document that it should explain. */
export interface Findings {
  text: string;
  /** The whole document, where the offer holds only the chosen option. */
  statements: Statement[];
  choice?: Choice;
  offer: Offer;
  lineItems: LineItem[];
  sums: Sums;
  fromImage: boolean;
}

/** A reason to ask, and the test that gives it. */
export type Check = [Reason, (findings: Findings) => boolean];

export function amountOf(items: LineItem[], ...roles: LineItem['role'][]): number {
  return items.reduce(
    (sum, { role, amount = 0 }) => sum + (roles.length === 0 || roles.includes(role) ? amount : 0),
    0,
  );
}

/** It speaks of this deal, rather than of terms or of what is offered beside it. */
export function isOfTheDeal({ standing, section }: Statement): boolean {
  return standing === 'taken' && section !== 'terms';
}

export function totalOf({ offer }: Findings): Cents {
  return offer.price.total?.value ?? 0;
}

export function jobsOf({ offer }: Findings): JobId[] {
  return offer.jobs.map(({ value }) => value.job);
}

export function hasSameJobs(a: Findings, b: Findings): boolean {
  return jobsOf(a).toSorted().join() === jobsOf(b).toSorted().join();
}

export const dealOf = oncePer(({ offer }: Findings): Statement[] =>
  offer.statements.filter(isOfTheDeal),
);

export function isInstall(job: JobId): boolean {
  return JOBS[job].kind === 'install';
}

/** It is spoken of as a fact, and not as checked, kept or only the place of the work. */
export function isLive({ mood, incidental, action }: Mention): boolean {
  return mood === 'asserted' && !incidental && action !== 'check' && action !== 'keep';
}

export function priceOn({ figures }: Statement): Cents {
  const prices = figures.filter(({ role }) => role === 'item' || role === 'price');
  return Math.max(0, ...prices.map(({ cents }) => cents));
}
