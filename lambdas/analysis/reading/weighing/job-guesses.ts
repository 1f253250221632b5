import { JOB_IDS, JOBS, type JobId } from '../../../../shared/jobs/catalogue.ts';
import { areJobsInDoubt } from '../doubts/doubt.ts';
import { isInstall, jobsOf, totalOf, type Findings } from '../doubts/findings.ts';
import { FIRMNESS } from '../work/claims.ts';
import { newEquipmentText } from '../work/new-equipment.ts';
import { alwaysIncludes } from '../work/repairs.ts';
import { dearPriceOf } from '../work/usual-prices.ts';
import { accountClues, termClues } from './account-clues.ts';
import { cuesIn } from './cues.ts';
import { NONE, stepOf, type Clue, type Guess, type Sightings } from './guess.ts';
import { billOf, type Bill } from './price-clues.ts';
import { named, wordsIn } from './word-clues.ts';
import { mayBeWork, sightingsOfJob, subjectsOfJob, type WorkSighting } from './work-sightings.ts';

const MOST_JOBS_COMBINED = 8;
const MOST_JOBS_GUESSED = 3;
const TELLING =
  /^(?:action=[a-z]+,(?!prose|row)|standing|section|price=|cue(?:Before|After)|(?:before|after)1)/;
/** In cents. */
const CHEAPEST_SYSTEM = 100_000;

function combinations(jobs: JobId[], most: number): JobId[][] {
  return most === 0
    ? []
    : jobs.flatMap((job, at) => [
        [job],
        ...combinations(jobs.slice(at + 1), most - 1).map((rest) => [job, ...rest]),
      ]);
}

/** Work that is only recommended, and has no price, is no second job however dear the first is. */
function isOnlyAdvised(job: JobId, sightings: WorkSighting[]): boolean {
  return sightingsOfJob(job, sightings).every(
    ({ claim, price }) => claim.mention.mood === 'suggested' && price === undefined,
  );
}

/** Each possible job alone, each few of the most firmly named together, and the rules' own reading. */
function possibleSets(sightings: WorkSighting[], byRules: JobId[], total: number): JobId[][] {
  const firmnessOf = (job: JobId): number =>
    Math.min(
      ...subjectsOfJob(job).map((subject) =>
        Math.max(
          -1,
          ...sightings
            .filter((each) => each.subject === subject)
            .map(
              ({ claim, isLoose, price }) =>
                FIRMNESS[claim.strength] + (price ? 0.7 : 0) + (isLoose ? 0 : 0.5),
            ),
        ),
      ),
    );
  const firmest = JOB_IDS.map((job) => ({ job, firmness: firmnessOf(job) }))
    .filter(
      ({ job, firmness }) =>
        firmness >= 0 && job !== 'diagnostic' && !isOnlyAdvised(job, sightings),
    )
    .toSorted((a, b) => b.firmness - a.firmness)
    .slice(0, MOST_JOBS_COMBINED)
    .map(({ job }) => job);
  const together = combinations(firmest, MOST_JOBS_GUESSED).filter(
    (jobs) =>
      !jobs.some((host) => jobs.some((job) => alwaysIncludes(host, job))) &&
      new Set(jobs.flatMap(subjectsOfJob)).size === jobs.flatMap(subjectsOfJob).length,
  );
  // A model number or a brand may be all that names a system, and nothing at all a visit.
  const alone = JOB_IDS.filter(
    (job) =>
      firmnessOf(job) >= 0 || job === 'diagnostic' || (isInstall(job) && total >= CHEAPEST_SYSTEM),
  );
  const sets = [...alone.map((job) => [job]), ...together, byRules].filter(({ length }) => length);
  return [...new Map(sets.map((jobs) => [jobs.toSorted().join(), jobs])).values()];
}

/** Only the most telling place counts for a thing, so what the others say against it is gathered here. */
function anywhereClues(own: WorkSighting[]): Clue[] {
  const firm = own.filter(({ isLoose }) => !isLoose);
  const kind = own[0]?.subject.startsWith('unit:') ? 'unit' : 'part';
  return [
    `sightings:${kind}=${Math.min(firm.length, 4)},${Math.min(firm.filter(mayBeWork).length, 3)}`,
    ...named(
      `anywhere:${kind}`,
      firm.flatMap(({ clues }) => clues.filter((clue) => TELLING.test(clue))),
    ),
  ];
}

function groundsOf(
  job: JobId,
  sightings: WorkSighting[],
  words: string[],
  bill: Bill,
): Sightings[] {
  const seen = subjectsOfJob(job).flatMap((subject): Sightings[] => {
    const own = sightings.filter((each) => each.subject === subject);
    if (own.length === 0) return [[['unseen', `${job}:unseen=${subject}`]]];
    return [
      own.map((each) => [...each.clues, ...termClues(each, sightings, bill)]),
      [anywhereClues(own)],
    ];
  });
  return [[[job, ...named(`${job}:says`, words)]], ...seen];
}

function setClues(jobs: JobId[], findings: Findings): Clue[] {
  const total = totalOf(findings);
  const sorted = jobs.toSorted();
  const kinds = sorted
    .map((job) => JOBS[job].kind)
    .toSorted()
    .join();
  const [dearest] = jobs.toSorted((a, b) =>
    Math.sign(dearPriceOf([{ job: b }]) - dearPriceOf([{ job: a }]) || 0),
  );
  const fit = jobs.some(isInstall)
    ? `install,${stepOf(total / 100)}`
    : stepOf(total / dearPriceOf(jobs.map((job) => ({ job }))), 1.5);
  const lines = findings.lineItems.filter(({ role, amount }) => amount && role !== 'fee').length;
  return [
    `kinds=${kinds}`,
    `jobs=${jobs.length},lines=${Math.min(lines, 4)}`,
    ...(dearest && total > 0 ? [`fit=${fit}`, `${dearest}:total=${stepOf(total / 100, 1.5)}`] : []),
    ...sorted.flatMap((job, at) => sorted.slice(at + 1).map((other) => `both=${job},${other}`)),
  ];
}

/** Each set of jobs as the work that the total pays for. */
export function jobGuesses(
  findings: Findings,
  sightings: WorkSighting[],
): Guess<JobId[] | undefined>[] {
  const { offer } = findings;
  const bill = billOf(offer);
  const byRules = jobsOf(findings);
  const state = offer.jobTrouble ?? (areJobsInDoubt(findings) ? 'unchecked' : 'sure');

  const inTheDeal = offer.statements.filter(({ standing }) => standing === 'taken');
  const all = [...new Set(inTheDeal.flatMap(({ text }) => wordsIn(text)))];
  const ofNewUnits = offer.statements.map((each) => wordsIn(newEquipmentText(each)));
  const units = sightings.flatMap(({ subject, claim }) =>
    subject.startsWith('unit:') ? [`${subject},${claim.mention.action}`] : [],
  );
  const installWords = [
    ...all,
    ...units,
    ...[...new Set(ofNewUnits.flat())].map((word) => `new ${word}`),
  ];
  const ofSeveral = [named('severalCue', cuesIn(inTheDeal.map(({ text }) => text).join('\n')))];
  const sets = possibleSets(sightings, byRules, bill.total);
  const grounds = new Map(
    [...new Set(sets.flat())].map((job) => [
      job,
      groundsOf(job, sightings, isInstall(job) ? installWords : [...all, ...units], bill),
    ]),
  );

  const guesses = sets.map((jobs) => {
    const shared = jobs.filter((job) => byRules.includes(job)).length;
    const agrees = shared === jobs.length && shared === byRules.length;
    const votes = [
      ...(agrees ? ['rules', `rules=${state}`] : []),
      `rules=${Math.min(byRules.length - shared, 2)} dropped,${Math.min(jobs.length - shared, 2)} added,${state}`,
    ];
    const whole = [...votes, ...setClues(jobs, findings), ...accountClues(jobs, sightings, bill)];
    return {
      value: jobs,
      grounds: [
        [whole],
        ...(jobs.length > 1 ? [ofSeveral] : []),
        ...jobs.flatMap((job) => grounds.get(job) ?? []),
      ],
    };
  });
  return [...guesses, NONE];
}
