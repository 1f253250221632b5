import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import { withJobs, withTotal } from '../by-rules.ts';
import { crossCheck } from '../doubts/doubt.ts';
import type { Reason } from '../doubts/messages.ts';
import {
  hasSameJobs,
  isInstall,
  isLive,
  jobsOf,
  totalOf,
  type Findings,
} from '../doubts/findings.ts';
import { alwaysIncludes, type FoundJob } from '../work/repairs.ts';
import { dearPriceOf } from '../work/usual-prices.ts';
import { likeliest, pooled, stepOf, weigh, type Clue, type Guess, type Weights } from './guess.ts';
import { jobGuesses } from './job-guesses.ts';
import { billOf } from './price-clues.ts';
import { printedNumbers } from './printed-numbers.ts';
import { likelyTotals } from './totals.ts';
import { named, pairsOf, surroundings, wordsIn } from './word-clues.ts';
import { mayBeWork, sightingsOfJob, workSightings, type WorkSighting } from './work-sightings.ts';

/** A total with the jobs that it pays for, and how likely each is. */
export interface Reading {
  findings: Findings;
  ofTotal: number;
  ofJobs: number;
}

const KEPT = { most: 3, leastChance: 0.1 };

/** Each figure and thing is compared with the others, so a document with more is left to the rules. */
const MOST = { characters: 40_000, statements: 1500, numbers: 200, mentions: 400 };

export function isSmallEnoughToWeigh({ statements, text }: Findings): boolean {
  return (
    text.length <= MOST.characters &&
    statements.length <= MOST.statements &&
    statements.flatMap(({ mentions }) => mentions).length <= MOST.mentions &&
    printedNumbers(statements).length <= MOST.numbers
  );
}

/** A probability as every step of log-odds that it reaches, so that more is never worth less by chance. */
function stepsOf(name: string, probability: number): Clue[] {
  const steps = stepOf(probability / (1 - probability + 1e-6)) + 3;
  return Array.from({ length: Math.min(steps, 16) }, (_, step) => `${name}>${step - 3}`);
}

/** A job with the places that most likely speak of it. */
export function foundJob(job: JobId, sightings: WorkSighting[]): FoundJob {
  const seen = sightingsOfJob(job, sightings);
  const live = seen.filter(mayBeWork);
  const firmest = [live.filter(({ isLoose }) => !isLoose), live, seen].find(({ length }) => length);
  return { job, claims: (firmest ?? []).map(({ claim }) => claim) };
}

/** Two readings may name the same work differently: new ducts as a job of their own, or as part of a system. */
function workOf(findings: Findings): string {
  const jobs = jobsOf(findings);
  const ducts = findings.offer.jobs.some(({ value }) => value.new_ducts) ? ['ductwork'] : [];
  const own = jobs.filter((job) => !jobs.some((host) => alwaysIncludes(host, job)));
  return [...new Set([...own, ...ducts])].toSorted().join();
}

function groundClues(jobs: JobId[], sightings: WorkSighting[]): Clue[] {
  const firmness = jobs.map((job) => {
    const seen = sightingsOfJob(job, sightings);
    const firm = seen.filter(({ isLoose, claim }) => !isLoose && isLive(claim.mention));
    const strength = ['priced', 'stated'].find((each) =>
      firm.some(({ claim }) => claim.strength === each),
    );
    return `${isInstall(job) ? 'install' : 'repair'},${strength ?? (firm.length > 0 ? 'hinted' : seen.length > 0 ? 'loose' : 'unseen')}`;
  });
  return named('rests', firmness);
}

function readingClues({ findings, ofTotal, ofJobs }: Reading, byRules: Findings): Clue[] {
  const [total, jobs] = [totalOf(findings), jobsOf(findings)];
  const printed = printedNumbers(findings.statements).filter(({ cents }) => cents === total);
  const fit = jobs.some(isInstall)
    ? `install,${stepOf(total / 100)}`
    : stepOf(total / dearPriceOf(jobs.map((job) => ({ job }))));
  const agreement = [total === totalOf(byRules), hasSameJobs(findings, byRules)];
  return [
    ...stepsOf('total', ofTotal),
    ...stepsOf('jobs', ofJobs),
    ...stepsOf('both', ofTotal * ofJobs),
    `rules=${agreement.join()}`,
    `check=${crossCheck(findings) ?? ''}`,
    `fit=${fit}`,
    `printed=${Math.min(printed.length, 3)}`,
    ...named(
      'role',
      printed.map(({ role, ranged }) => (ranged ? 'range' : role)),
    ),
    ...new Set(
      printed
        .flatMap((each) => surroundings(each.statement.text, each))
        .filter((clue) => /^(?:cue|beforeNear|afterNear)/.test(clue)),
    ),
  ];
}

/** What speaks for the document giving no price for a job of ours at all. */
function askingClues(byRules: Findings, reason: Reason | undefined): Clue[] {
  const words = wordsIn(byRules.text);
  const outside = byRules.offer.claims.flatMap(({ mention: { thing }, strength }) =>
    thing.kind === 'outside' ? [strength] : [],
  );
  return [
    'ask',
    `rules=ask,${reason ?? ''}`,
    ...named('outside', outside),
    ...named('askWord', words),
    ...named('askPair', pairsOf(words)),
  ];
}

/** The likeliest readings, and undefined for "none of these may be scored". */
export function readingGuesses(
  byRules: Findings,
  reason: Reason | undefined,
  weights: Record<'total' | 'sum' | 'jobs', Weights>,
): Guess<Reading | undefined>[] {
  const readings = likeliest(likelyTotals(byRules, reason, weights), KEPT).flatMap((total) => {
    const priced = withTotal(byRules, total.value.cents, total.value.from);
    const sightings = workSightings(priced.offer, billOf(priced.offer));
    const sets = likeliest(weigh(jobGuesses(priced, sightings), weights.jobs), KEPT);
    const works = sets.map(({ value, probability }) => ({
      value: withJobs(
        priced,
        value.map((job) => foundJob(job, sightings)),
      ),
      probability,
    }));
    return pooled(works, workOf).map(({ value: findings, probability }) => {
      const value = { findings, ofTotal: total.probability, ofJobs: probability };
      return {
        value,
        grounds: [[[...readingClues(value, byRules), ...groundClues(jobsOf(findings), sightings)]]],
      };
    });
  });
  return [...readings, { value: undefined, grounds: [[askingClues(byRules, reason)]] }];
}
