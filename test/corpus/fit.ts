// npm run fit:reader. Rebuilds the reader's weights, the same bytes each time. See docs/reader.md.
import { writeFileSync } from 'node:fs';
import { reasonToAsk } from '../../lambdas/analysis/reading/doubts/doubt.ts';
import type { Weights } from '../../lambdas/analysis/reading/weighing/guess.ts';
import { readingGuesses } from '../../lambdas/analysis/reading/weighing/readings.ts';
import { packWeights } from '../../lambdas/analysis/reading/weighing/weights.ts';
import { loadSet } from './corpus.ts';
import { fitWeights, type Settings } from './fitting/descend.ts';
import { drills } from './fitting/drills/drills.ts';
import { findingsOf, jobsExample, readingExample, totalExample } from './fitting/examples.ts';
import { lessonOf, type Dictionary, type Lesson } from './fitting/lessons.ts';

const OUTPUT = new URL('../../lambdas/analysis/reading/weighing/weights.json', import.meta.url);
const FOLDS = 5;
/** Chosen by cross-validation over the training files. */
const USUAL: Settings = {
  passes: 12,
  step: 0.07,
  dropout: 0.4,
  blind: 0.3,
  leastDocuments: 3,
  leastWeight: 0.02,
};
const SETTINGS = {
  total: USUAL,
  jobs: { ...USUAL, blind: 0.6, leastDocuments: 4, leastWeight: 0.03 },
  reading: { ...USUAL, step: 0.05, dropout: 0.3, blind: 0, leastDocuments: 8 },
};
type Model = keyof typeof SETTINGS;

const dictionaries: Record<Model, Dictionary> = {
  total: new Map(),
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
    return {
      labels,
      findings,
      isTunedOn,
      fold: layouts.indexOf(layout) % FOLDS,
      total: lessonOf(totalExample(findings, labels), dictionaries.total, isTunedOn),
      jobs: lessonOf(jobsExample(findings, labels), dictionaries.jobs, isTunedOn),
    };
  });
});

function fitParts(some: typeof documents): { total: Weights; jobs: Weights } {
  return {
    total: fit(
      'total',
      some.map(({ total }) => total),
    ),
    jobs: fit(
      'jobs',
      some.map(({ jobs }) => jobs),
    ),
  };
}

// How far to trust the first two models is learned from files that they were not fitted on.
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
