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
  excerptExample,
  findingsOf,
  freePartExamples,
  jobsExample,
  paperExample,
  readingExample,
  sumExamples,
  totalExample,
} from './fitting/examples.ts';
import { lessonOf, type Dictionary, type Lesson } from './fitting/lessons.ts';
import { fitScales, rescaled } from './fitting/rescale.ts';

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
  leniency: 0,
  leastDocuments: 4,
  leastWeight: 0.05,
};
const SETTINGS = {
  paper: { ...USUAL, step: 0.12, dropout: 0.2, leastDocuments: 3, leastWeight: 0.09 },
  total: { ...USUAL, passes: 20, step: 0.055 },
  sum: { ...USUAL, dropout: 0.25 },
  jobs: { ...USUAL, blind: 0.6, leniency: 0.3 },
  freePart: { ...USUAL, passes: 20, step: 0.1, dropout: 0.25, leastDocuments: 3 },
  reading: { ...USUAL, step: 0.03, dropout: 0.3, blind: 0, leastDocuments: 8 },
};
type Model = keyof typeof SETTINGS;
type Part = Exclude<Model, 'reading'>;

const dictionaries: Record<Model, Dictionary> = {
  paper: new Map(),
  total: new Map(),
  sum: new Map(),
  jobs: new Map(),
  freePart: new Map(),
  reading: new Map(),
};

function fit(model: Model, lessons: (Lesson | undefined)[]): Weights {
  const known = lessons.filter((lesson) => lesson !== undefined);
  return fitWeights(known, dictionaries[model], SETTINGS[model]);
}

const batchOf = (layout: string) => layout.replace(/-\d+$/, '');

const documents = Object.entries({
  tuning: loadSet('tuning'),
  training: loadSet('training'),
  drills: drills(),
}).flatMap(([set, own]) => {
  const layouts = [...new Set(own.map(({ layout }) => layout))];
  // Many files label no facts, so a part counts as charged only in a batch of files where some other is free.
  const withFreeParts = new Set(
    own.flatMap(({ labels, layout }) =>
      labels.jobs.some(({ facts }) => facts.warranty_part) ? [batchOf(layout)] : [],
    ),
  );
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
      paper: [paperExample(findings, labels), excerptExample(text, labels)].map((each) =>
        lessonOf(each, dictionaries.paper, isTunedOn),
      ),
      total: lessonOf(totalExample(findings, labels), dictionaries.total, isTunedOn),
      sum: (teachesSums ? sumExamples(findings, labels) : []).map((each) =>
        lessonOf(each, dictionaries.sum, false),
      ),
      freePart: (withFreeParts.has(batchOf(layout)) ? freePartExamples(findings, labels) : []).map(
        (each) => lessonOf(each, dictionaries.freePart, isTunedOn),
      ),
      jobs: lessonOf(jobsExample(findings, labels), dictionaries.jobs, isTunedOn),
    };
  });
});

const lessonsOf = (model: Part, some: typeof documents) =>
  some.flatMap((each) => each[model]).filter((lesson) => lesson !== undefined);

/** A model's weights, and for each fold those that were fitted without it. */
function fitPart(model: Part) {
  console.log(`Fitting ${model}, over ${documents.length} documents`);
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const others = documents.filter((each) => each.fold !== fold);
    const own = documents.filter((each) => each.fold === fold && !each.isTunedOn);
    return { weights: fit(model, lessonsOf(model, others)), lessons: lessonsOf(model, own) };
  });
  const scales = fitScales(folds, dictionaries[model]);
  return {
    whole: rescaled(fit(model, lessonsOf(model, documents)), scales),
    without: folds.map(({ weights }) => rescaled(weights, scales)),
  };
}

const parts = {
  paper: fitPart('paper'),
  total: fitPart('total'),
  sum: fitPart('sum'),
  jobs: fitPart('jobs'),
  freePart: fitPart('freePart'),
};

// How far to trust those models is learned from files that they were not fitted on.
const readings = documents.map(({ findings, labels, isTunedOn, fold }) => {
  if (labels.answer === 'refuse') return undefined;
  const without = (model: Part) => parts[model].without[fold]!;
  const weights = { total: without('total'), sum: without('sum'), jobs: without('jobs') };
  const guesses = readingGuesses(findings, reasonToAsk(findings), weights);
  return lessonOf(readingExample(guesses, labels), dictionaries.reading, isTunedOn);
});

const models = [
  ...Object.entries(parts).map(([name, { whole }]) => [name, whole] as const),
  ['reading', fit('reading', readings)] as const,
];
const tables = models.map(([name, weights]) => [name, packWeights(weights)]);
writeFileSync(OUTPUT, `${JSON.stringify(Object.fromEntries(tables), null, '\t')}\n`);
console.log(`Wrote ${models.map(([name, { size }]) => `${size} weights for ${name}`).join(', ')}.`);
