// npm run fit:reader. Rebuilds the reader's weights, the same bytes each time. See docs/reader.md.
import { writeFileSync } from 'node:fs';
import { reasonToAsk } from '../../lambdas/analysis/reading/doubts/doubt.ts';
import type { Weights } from '../../lambdas/analysis/reading/weighing/guess.ts';
import { readingGuesses } from '../../lambdas/analysis/reading/weighing/readings.ts';
import { packWeights } from '../../lambdas/analysis/reading/weighing/weights.ts';
import { loadSet } from './corpus.ts';
import { fitWeights, type Settings } from './fitting/descend.ts';
import { drills } from './fitting/drills/drills.ts';
import {
  findingsOf,
  jobsExample,
  readingExample,
  sumExamples,
  totalExample,
} from './fitting/examples.ts';
import { lessonOf, type Dictionary, type Lesson } from './fitting/lessons.ts';

const OUTPUT = new URL('../../lambdas/analysis/reading/weighing/weights.json', import.meta.url);
const FOLDS = 4;
/** Files with like names were written together and read alike, so they share a fold. */
const FILES_IN_A_RUN = 12;
/** Chosen by cross-validation over the training files. */
const USUAL: Settings = {
  passes: 12,
  step: 0.07,
  dropout: 0.4,
  blind: 0.3,
  leastDocuments: 4,
  leastWeight: 0.03,
};
const SETTINGS = {
  total: { ...USUAL, passes: 20, step: 0.055 },
  sum: { ...USUAL, dropout: 0.25 },
  jobs: { ...USUAL, blind: 0.6 },
  reading: { ...USUAL, step: 0.05, dropout: 0.3, blind: 0, leastDocuments: 8 },
};
type Model = keyof typeof SETTINGS;

const dictionaries: Record<Model, Dictionary> = {
  total: new Map(),
  sum: new Map(),
  jobs: new Map(),
  reading: new Map(),
};

function fit(model: Model, lessons: (Lesson | undefined)[]): Weights {
  const known = lessons.filter((lesson) => lesson !== undefined);
  return fitWeights(known, dictionaries[model], SETTINGS[model]);
}

const documents = Object.entries({
  tuning: loadSet('tuning'),
  training: loadSet('training'),
  drills: drills(),
}).flatMap(([set, own]) => {
  const layouts = [...new Set(own.map(({ layout }) => layout))];
  const isTunedOn = set === 'tuning';
  return own.map(({ text, labels, layout }) => {
    const findings = findingsOf(text);
    // Short files hold few amounts beside the total, and would teach that every one is added.
    const teachesSums = set === 'drills' || layout.startsWith('whole-');
    return {
      labels,
      findings,
      isTunedOn,
      fold: Math.floor(layouts.indexOf(layout) / FILES_IN_A_RUN) % FOLDS,
      total: lessonOf(totalExample(findings, labels), dictionaries.total, isTunedOn),
      sum: (teachesSums ? sumExamples(findings, labels) : []).map((each) =>
        lessonOf(each, dictionaries.sum, false),
      ),
      jobs: lessonOf(jobsExample(findings, labels), dictionaries.jobs, isTunedOn),
    };
  });
});

function fitParts(some: typeof documents) {
  const fitOn = (model: Exclude<Model, 'reading'>) =>
    fit(
      model,
      some.flatMap((each) => each[model]),
    );
  return { total: fitOn('total'), sum: fitOn('sum'), jobs: fitOn('jobs') };
}

// How far to trust the first three models is learned from files that they were not fitted on.
const readings = Array.from({ length: FOLDS }).flatMap((_, fold) => {
  console.log(`Fold ${fold + 1} of ${FOLDS}, over ${documents.length} documents`);
  const weights = fitParts(documents.filter((each) => each.fold !== fold));
  return documents
    .filter((each) => each.fold === fold)
    .map(({ findings, labels, isTunedOn }) => {
      const guesses = readingGuesses(findings, reasonToAsk(findings), weights);
      return lessonOf(readingExample(guesses, labels), dictionaries.reading, isTunedOn);
    });
});

const models = Object.entries({ ...fitParts(documents), reading: fit('reading', readings) });
const tables = models.map(([name, weights]) => [name, packWeights(weights)]);
writeFileSync(OUTPUT, `${JSON.stringify(Object.fromEntries(tables), null, '\t')}\n`);
console.log(`Wrote ${models.map(([name, { size }]) => `${size} weights for ${name}`).join(', ')}.`);
