// "Amana covers the motor" and "the motor has a 10 year warranty" are a thousand dollars apart.
import { JOBS } from '../../../../shared/jobs/catalogue.ts';
import type { JobFacts } from '../../../../shared/jobs/job-facts.ts';
import { isInstall, totalOf, type Findings } from '../doubts/findings.ts';
import type { Statement } from '../statements.ts';
import { scanner } from '../text/phrases.ts';
import { dearPriceOf } from '../work/usual-prices.ts';
import { chanceOfYes, stepOf, type Clue, type Guess, type Weights } from './guess.ts';
import { statementClues } from './statement-clues.ts';
import { named, pairsOf, surroundings, wordsIn } from './word-clues.ts';

const MOST_SIGNS = 24;

const signsIn = scanner([
  [
    'warranty',
    'warr[a-z]{0,6}|wty|i/w|wrnty|cover(?:s|ed|ing|age)?|claim(?:ed)?|lifetime|reimburs[a-z]{1,5}|pays?',
  ],
  ['maker', 'factory|manufacturer|mf[gr]|maker'],
  [
    'source',
    'suppl(?:y|ies|ied|ying)|provid(?:e|es|ed|ing)|furnish(?:ed|es)|bought|purchased|ordered|own|online|already|on hand|sourced?|sen[dt]s?|got|gave|buy|purchase|ebay|amazon|customer|cust|(?:home)?owner',
  ],
  ['free', 'free|no (?:charge|cost)|n/c|nothing|(?<![\\d,.])0(?:\\.00)?(?![\\d.])'],
  [
    'labor',
    '(?:labor|install(?:ation)?) only|(?:just|only) (?:the |for |pay |owe )?(?:labor|install)',
  ],
]);

/** Whether a sentence names the job's own part or unit, another job's, or none. */
function subjectOf({ mentions }: Statement, { job }: JobFacts): string {
  const things = mentions.map(({ thing }) => thing);
  const isOwn = things.some((thing) =>
    thing.kind === 'part' ? thing.job === job : thing.kind === 'unit' && isInstall(job),
  );
  if (isOwn) return 'own';
  return things.some(({ kind }) => kind === 'part' || kind === 'outside') ? 'other' : 'none';
}

/** Whether a job's main part is free to the owner. Empty where nothing could say so. */
export function freePartGuesses(findings: Findings, facts: JobFacts): Guess<boolean>[] {
  const { statements, jobs } = findings.offer;
  const { kind } = JOBS[facts.job];
  if (kind === 'service' || facts.job === 'refrigerant_recharge') return [];
  const signs = statements
    .flatMap((statement, place) =>
      signsIn(statement.text).map((sign) => ({ sign, statement, place })),
    )
    .slice(0, MOST_SIGNS);
  if (signs.length === 0) return [];

  const sightings = signs.map(({ sign, statement, place }): Clue[] => {
    const subject = `${subjectOf(statement, facts)},${Math.min(jobs.length, 2)}`;
    return [
      `subject=${subject}`,
      `sign=${sign.meaning},${kind}`,
      `sign=${sign.meaning},${subject}`,
      `as=${statement.text.slice(sign.start, sign.end)}`,
      ...surroundings(statement.text, sign),
      ...statementClues(statements, place),
    ];
  });
  const words = [...new Set(signs.map(({ statement }) => statement))].flatMap(({ text }) =>
    wordsIn(text),
  );
  const usual = kind === 'install' ? 100 : dearPriceOf(jobs.map(({ value }) => value));
  const billed = findings.lineItems.filter(({ amount }) => amount);
  const whole = [
    `rules=${facts.warranty_part ?? false}`,
    `fit=${kind},${stepOf(totalOf(findings) / usual, 1.5)}`,
    `lines=${billed.some(({ job }) => job === facts.job)},${billed.some(({ role }) => role === 'labor')},${kind}`,
    ...named('says', words),
    ...named('saysPair', pairsOf(words)),
  ];
  return [
    { value: false, grounds: [] },
    { value: true, grounds: [[whole], sightings] },
  ];
}

/** The model sees more wordings than the rules, but misreads a "not" or an "if". Where they differ, we ask. */
export function isAPartInDoubt(findings: Findings, weights: Weights): boolean {
  return findings.offer.jobs.some(({ value: facts }) => {
    const guesses = freePartGuesses(findings, facts);
    const isFree = chanceOfYes(guesses, weights) > 0.5;
    return guesses.length > 0 && isFree !== (facts.warranty_part ?? false);
  });
}
