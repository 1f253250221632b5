// What a labelled document teaches each model: its guesses, marked right or wrong.
import { pagesFromText } from '../../../lambdas/analysis/documents/text-pages.ts';
import { readByRules, withJobs, withTotal } from '../../../lambdas/analysis/reading/by-rules.ts';
import { paperTrouble, reasonToAsk } from '../../../lambdas/analysis/reading/doubts/doubt.ts';
import {
  jobsOf,
  totalOf,
  type Findings,
} from '../../../lambdas/analysis/reading/doubts/findings.ts';
import { rowsOf } from '../../../lambdas/analysis/reading/text/rows.ts';
import type { Guess } from '../../../lambdas/analysis/reading/weighing/guess.ts';
import { jobGuesses } from '../../../lambdas/analysis/reading/weighing/job-guesses.ts';
import { freePartGuesses } from '../../../lambdas/analysis/reading/weighing/free-part-guesses.ts';
import { paperGuesses } from '../../../lambdas/analysis/reading/weighing/paper-guesses.ts';
import { totalGuesses } from '../../../lambdas/analysis/reading/weighing/total-guesses.ts';
import { isPrinted } from '../../../lambdas/analysis/reading/weighing/printed-numbers.ts';
import { sumGuesses } from '../../../lambdas/analysis/reading/weighing/sum-guesses.ts';
import { billOf } from '../../../lambdas/analysis/reading/weighing/price-clues.ts';
import { foundJob, type Reading } from '../../../lambdas/analysis/reading/weighing/readings.ts';
import { workSightings } from '../../../lambdas/analysis/reading/weighing/work-sightings.ts';
import { alwaysIncludes } from '../../../lambdas/analysis/reading/work/repairs.ts';
import type { JobId } from '../../../shared/jobs/catalogue.ts';
import { toCents } from '../../../shared/money.ts';
import { seeded } from '../drawing/seeded.ts';
import { productsOf, type Labels } from '../labels.ts';
import { areRightJobs } from '../measuring/grade.ts';

/** In lines. */
const EXCERPT = { shortest: 3, longest: 9 };

export function findingsOf(text: string): Findings {
  const pages = pagesFromText(text);
  return readByRules(pages.flatMap(rowsOf), pages);
}

function marked<Value>(guesses: Guess<Value>[], isRight: (value: Value) => boolean) {
  return guesses.map(({ value, grounds }) => ({ value: isRight(value), grounds }));
}

/** The last guess, "none of these", is right where no other is. */
function markedOrNone<Value>(
  guesses: Guess<Value | undefined>[],
  isRight: (value: Value) => boolean,
) {
  const hasRight = guesses.some(({ value }) => value !== undefined && isRight(value));
  return marked(guesses, (value) => (value === undefined ? !hasRight : isRight(value)));
}

/** Labels that give neither a total nor a job do not say which of the two is missing. */
function isBlank({ total, jobs }: Labels): boolean {
  return !total && jobs.length === 0;
}

/** What a job always includes is no further job of ours, though a label may name it. */
function isRightWork(labels: Labels, read: JobId[]): boolean {
  const jobs = labels.jobs.map(({ facts, optional }) => ({
    facts,
    optional: optional || read.some((host) => alwaysIncludes(host, facts.job)),
  }));
  return areRightJobs({ ...labels, jobs }, read);
}

/** The total if it is printed, else the two largest of the figures that make it. */
function mainPricesOf({ statements }: Findings, { total = 0, sum }: Labels) {
  const figures = !sum || isPrinted(statements, toCents(total)) ? [total] : productsOf(sum).flat();
  return figures
    .toSorted((a, b) => b - a)
    .slice(0, 2)
    .map(toCents);
}

/** What an expert would ask about may be a quote or not. */
export function paperExample(findings: Findings, { answer }: Labels): Guess<boolean>[] {
  if (answer === 'ask') return [];
  return marked(paperGuesses(findings), (isQuote) => isQuote === (answer !== 'refuse'));
}

/**
 * A few lines of a quote, around one that names work. With no such excerpts the fit learns that a short
 * bill with no letterhead is another trade's.
 */
export function excerptExample(text: string, { answer }: Labels): Guess<boolean>[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (answer !== 'score' || lines.length <= EXCERPT.shortest) return [];
  const random = seeded(text);
  const length = Math.floor(random(EXCERPT.shortest, EXCERPT.longest + 1));
  const start = Math.floor(random(1, Math.max(1, lines.length - length)));
  const findings = findingsOf(lines.slice(start, start + length).join('\n'));
  const standsAlone = jobsOf(findings).length > 0 && !paperTrouble(findings);
  return standsAlone ? marked(paperGuesses(findings), (isQuote) => isQuote) : [];
}

export function totalExample(findings: Findings, labels: Labels): Guess<boolean>[] {
  if (isBlank(labels)) return [];
  const guesses = totalGuesses(findings, reasonToAsk(findings));
  const right = [toCents(labels.total ?? 0), mainPricesOf(findings, labels)[0]];
  return markedOrNone(guesses, (cents) => right.includes(cents));
}

export function sumExamples(findings: Findings, labels: Labels): Guess<boolean>[][] {
  return mainPricesOf(findings, labels).map((price) =>
    marked(sumGuesses(findings, price), ({ cents }) => cents === toCents(labels.total ?? 0)),
  );
}

export function jobsExample(findings: Findings, labels: Labels): Guess<boolean>[] {
  if (isBlank(labels)) return [];
  const known = labels.total ? withTotal(findings, toCents(labels.total)) : findings;
  return markedOrNone(jobGuesses(known, workSightings(known.offer, billOf(known.offer))), (jobs) =>
    isRightWork(labels, jobs),
  );
}

export function freePartExamples(findings: Findings, labels: Labels): Guess<boolean>[][] {
  const priced = withTotal(findings, toCents(labels.total ?? 0));
  const required = labels.jobs.filter(({ optional }) => !optional).map(({ facts }) => facts);
  const sightings = workSightings(priced.offer, billOf(priced.offer));
  const known = withJobs(
    priced,
    required.map(({ job }) => foundJob(job, sightings)),
  );
  return known.offer.jobs.map(({ value }, at) =>
    marked(
      freePartGuesses(known, value),
      (isFree) => isFree === (required[at]?.warranty_part ?? false),
    ),
  );
}

/** Asking is right where the labels say so, and where every reading is wrong. */
export function readingExample(
  guesses: Guess<Reading | undefined>[],
  labels: Labels,
): Guess<boolean>[] {
  const isRight = ({ findings }: Reading) =>
    (labels.answer === 'score' || labels.answer === 'either') &&
    totalOf(findings) === toCents(labels.total ?? 0) &&
    isRightWork(labels, jobsOf(findings));
  const hasRight = guesses.some(({ value }) => value && isRight(value));
  return marked(guesses, (value) =>
    value ? isRight(value) : !hasRight || labels.answer === 'either',
  );
}
