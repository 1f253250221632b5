// Each line that makes up the total pays for something, and each job needs a word of its own.
import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import { isInstall } from '../doubts/findings.ts';
import { oncePer } from '../once-per.ts';
import { jobOf } from '../work/claims.ts';
import { alwaysIncludes } from '../work/repairs.ts';
import { cluesWhere, stepOf, type Clue } from './guess.ts';
import type { Bill } from './price-clues.ts';
import { named } from './word-clues.ts';
import { mayBeWork, sightingsOfJob, subjectsOfJob, type WorkSighting } from './work-sightings.ts';

/** A line of the bill has to pay for something, so it matters what else its words name. */
export function termClues(own: WorkSighting, sightings: WorkSighting[], { terms }: Bill): Clue[] {
  if (!terms.has(own.price ?? 0)) return [];
  const others = sightings.filter(
    (each) =>
      each.price === own.price &&
      !each.isLoose &&
      mayBeWork(each) &&
      (each.claim.statement !== own.claim.statement ||
        each.claim.mention.start !== own.claim.mention.start) &&
      each.subject !== own.subject,
  );
  const kinds = new Set(
    others.map(
      ({ claim: { mention } }) => `${mention.thing.kind}${mention.action === 'none' ? '' : '!'}`,
    ),
  );
  const { thing, action } = own.claim.mention;
  const shares = `${own.isLoose ? 'loose' : thing.kind},${[...kinds].toSorted().join('+')}`;
  return [
    `term=${shares}`,
    `term=${shares},${action}`,
    `${own.subject}:term=${own.isLoose},${kinds.size > 0}`,
  ];
}

/** What is plainly named as work. */
const plainWorkIn = oncePer((sightings: WorkSighting[]): WorkSighting[] =>
  sightings.filter(
    (each) =>
      !each.isLoose &&
      each.claim.strength !== 'hinted' &&
      jobOf(each.claim.mention) !== 'diagnostic' &&
      mayBeWork(each),
  ),
);

/** The work that is neither one of these jobs nor a part of one. */
function leftOutBy(jobs: JobId[], sightings: WorkSighting[]): WorkSighting[] {
  const subjects = jobs.flatMap(subjectsOfJob);
  return plainWorkIn(sightings).filter(({ subject, claim }) => {
    const own = jobOf(claim.mention);
    return (
      !subjects.includes(subject) &&
      !jobs.some((job) => own && (own === job || alwaysIncludes(job, own)))
    );
  });
}

/** Whether there are as many words as jobs. Two jobs may be readings of one word. */
function hasWordEach(seen: WorkSighting[][]): boolean {
  const words = new Set<string>();
  return seen
    .flat()
    .some(
      ({ claim }) =>
        words.add(`${claim.mention.start} ${claim.statement.text}`).size >= seen.length,
    );
}

/** How well a set of jobs accounts for the bill. */
export function accountClues(
  jobs: JobId[],
  sightings: WorkSighting[],
  { terms, total }: Bill,
): Clue[] {
  const seen = jobs.map((job) => sightingsOfJob(job, sightings).filter(mayBeWork));
  const termsOf = (some: WorkSighting[]): Set<number> =>
    new Set(some.map(({ price = 0 }) => price).filter((price) => terms.has(price)));
  const explained = termsOf(seen.flat());
  const unexplained = sightings.filter(
    ({ price = 0, isLoose, subject }) =>
      !isLoose && terms.has(price) && !explained.has(price) && subject !== 'diagnostic',
  );
  const left = [...termsOf(unexplained)].reduce((sum, cents) => sum + cents, 0);
  const leftOut = leftOutBy(jobs, sightings);
  const kind = jobs.some(isInstall) ? 'install' : 'repair';
  return [
    `left=${kind},${left > 0 ? stepOf(left / total) : ''}`,
    ...named(
      `leaves:${kind}`,
      unexplained.map(({ subject }) => subject),
    ),
    ...named(`leavesDone:${kind}`, [
      ...leftOut.map(
        ({ claim: { mention, strength }, price = 0 }) =>
          `${mention.thing.kind},${mention.action},${strength},${terms.has(price)}`,
      ),
      ...leftOut
        .filter(({ claim }) => claim.mention.action !== 'none')
        .map(({ subject }) => subject),
    ]),
    ...cluesWhere({
      [`ruledOut=${Math.min(jobs.length, 2)}`]: seen.some(({ length }) => length === 0),
      shareAWord: !hasWordEach(seen),
      [`termEach=${kind}`]:
        jobs.length > 1 &&
        explained.size >= jobs.length &&
        seen.every((each) => termsOf(each).size),
      [`termEach=${kind},whole`]:
        jobs.length > 1 && explained.size === jobs.length && terms.size === jobs.length,
      [`oneOfTwoTerms=${kind}`]: jobs.length === 1 && terms.size === 2 && explained.size === 1,
    }),
  ];
}
