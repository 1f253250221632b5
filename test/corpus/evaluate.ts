// npm run eval:reader. The method is in docs/reader-evaluation.md.
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { isQuote, loadSet, SETS, type CorpusDocument } from './corpus.ts';
import { analyze, millisecondsToJudge } from './measuring/analyze.ts';
import { figureRows, missesOf, type Check } from './measuring/figures.ts';
import { filesOf, FORMS, type Form } from './measuring/forms.ts';
import { grade } from './measuring/grade.ts';
import {
  hasReferenceData,
  REFERENCE_TOTALS,
  referenceChecks,
} from './measuring/reference-documents.ts';
import { fuzzCheck, growthRow, privacyCheck, variantChecks } from './measuring/robustness.ts';

const USAGE = `Usage: npm run eval:reader -- [--set tuning|unseen] [--forms text,pdf,image] [--misses]

  --set     one set of the corpus (default: both)
  --forms   the forms to run each document in (default: all; images take minutes the first time)
  --misses  list each miss of the tuning set, or of the unseen set if --set names it`;

const optionsSchema = z.object({
  set: z.enum(SETS).optional(),
  forms: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(z.enum(FORMS)))
    .default([...FORMS]),
  misses: z.boolean().default(false),
  help: z.boolean().default(false),
});

/** The checks of each document, by its name. */
type Results = Map<string, Check[]>;

function readOptions(): z.infer<typeof optionsSchema> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  try {
    const { values } = parseArgs({ options: { set: text, forms: text, misses: flag, help: flag } });
    return optionsSchema.parse(values);
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : String(error));
    console.error(`\n${USAGE}`);
    return process.exit(2);
  }
}

function print(results: Results, listMisses: boolean, form?: Form): void {
  for (const row of figureRows([...results.values()].flat(), form === 'image'))
    console.log(`  ${row}`);
  if (!listMisses) return;
  for (const [name, checks] of results) {
    for (const miss of missesOf(checks)) console.log(`    ${name} ${miss}`);
  }
}

async function measure(
  documents: CorpusDocument[],
  form: Form,
  listMisses: boolean,
): Promise<void> {
  const results: Results = new Map();
  const times: number[] = [];
  for (const document of documents) {
    if (process.stderr.isTTY) process.stderr.write(`  ${results.size}/${documents.length}\r`);
    const { zip } = document.labels;
    const { verdict, pages } = await analyze(await filesOf(document, form), zip);
    const checks = [...grade(document.labels, verdict), privacyCheck(document, verdict)];
    if (form === 'text')
      checks.push(...(await variantChecks(document, verdict)), fuzzCheck(document));
    if (isQuote(document)) times.push(millisecondsToJudge(pages, zip));
    results.set(document.id, checks);
  }
  print(results, listMisses, form);

  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1]!, times.at(-1)!].map((time) => time.toFixed(1));
  console.log(
    `  Reading, pricing and judging: median ${median} ms, worst ${worst} ms; target under 20`,
  );
  if (form === 'text') console.log(`  ${growthRow(documents)}`);
}

async function measureReferences(forms: Form[], listMisses: boolean): Promise<void> {
  if (!hasReferenceData()) {
    console.log('\nReference documents: skipped, since REFERENCE_DATA names no folder of them.');
    return;
  }
  console.log('\nReference documents');
  const results: Results = new Map();
  for (const file of Object.keys(REFERENCE_TOTALS)) {
    const form = file.endsWith('.json') ? 'text' : file.endsWith('.pdf') ? 'pdf' : 'image';
    if (forms.includes(form)) results.set(file, await referenceChecks(file));
  }
  print(results, listMisses);
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
} else {
  console.log('Counts, with their 95% Wilson intervals. The labels are model-labelled.');
  for (const set of options.set ? [options.set] : SETS) {
    const documents = loadSet(set);
    const quotes = documents.filter(isQuote);
    const layouts = new Set(quotes.map(({ layout }) => layout)).size;
    const others = documents.length - quotes.length;
    for (const form of options.forms) {
      console.log(
        `\n${set} as ${form}: ${quotes.length} quotes in ${layouts} layouts, ${others} other documents`,
      );
      // Seeing a miss spends an unseen layout, so it takes asking for that set by name.
      await measure(documents, form, options.misses && (set === 'tuning' || options.set === set));
    }
  }
  await measureReferences(options.forms, options.misses);
}
