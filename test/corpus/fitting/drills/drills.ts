// Short made-up quotes that pair every job with the plainest traps, at fair and at unfair prices.
// Without them the fit learns that a dear repair is two repairs, and that "Total" is always the total.
import { dearPriceOf } from '../../../../lambdas/analysis/reading/work/usual-prices.ts';
import { alwaysIncludes } from '../../../../lambdas/analysis/reading/work/repairs.ts';
import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import { seeded, type Random } from '../../drawing/seeded.ts';
import { labelsSchema, type Labels } from '../../labels.ts';
import { BILLS, OPTIONS } from './bills.ts';
import { LEDGERS } from './ledgers.ts';
import { AND_THEN, choice, DONE_TO_A_PART, TALKS } from './messages.ts';
import type { Row, Sale } from './sale.ts';
import { tiers } from './tiers.ts';
import { INSTALLS, NOT_DONE, PARTS, REPLACING, SERVICES, WITH_AN_INSTALL } from './work.ts';

const COUNTS = { bill: 1200, ledger: 500, message: 1200, tiers: 600 };
type Form = keyof typeof COUNTS;
const HEADINGS =
  'Acme Heating & Cooling|Summit Air\nEstimate|HVAC QUOTE|Valley HVAC\nInvoice 2041|';

function oneOf<Item>(items: Item[], random: Random): Item {
  return items[Math.floor(random(0, items.length))]!;
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

interface Work {
  lines: { job: JobId; words: string; dollars: number }[];
  remarks: string[];
}

function repairs(random: Random, pick: Sale['pick'], form: Form): Work {
  const all = { ...PARTS, ...SERVICES };
  const [first, second] = [0, 1].map(() => oneOf(Object.keys(all) as JobId[], random)) as [
    JobId,
    JobId,
  ];
  const isPair =
    random(0, 1) < (form === 'message' ? 0.4 : 0.25) &&
    first !== second &&
    !alwaysIncludes(first, second) &&
    !alwaysIncludes(second, first);
  const jobs = isPair ? [first, second] : [first];
  const others = Object.entries(PARTS).filter(([job]) => !jobs.includes(job as JobId));
  const anotherPart = () => pick(oneOf(others, random)[1]);
  return {
    lines: jobs.map((job) => ({
      job,
      words:
        job in PARTS
          ? pick(form === 'message' ? DONE_TO_A_PART : REPLACING).replace('@', pick(all[job]!))
          : pick(all[job]!),
      dollars: (dearPriceOf([{ job }]) / 100) * random(0.25, 1.3),
    })),
    remarks: Array.from({ length: Math.floor(random(0, 3)) }, () =>
      pick(NOT_DONE).replace(/[@&]/g, anotherPart),
    ),
  };
}

function install(random: Random, pick: Sale['pick']): Work {
  const [job, words] = oneOf(Object.entries(INSTALLS), random);
  return {
    lines: [{ job: job as JobId, words: pick(words), dollars: random(3500, 20_000) }],
    remarks: Array.from({ length: Math.floor(random(0, 3)) }, () => pick(WITH_AN_INSTALL)),
  };
}

function bill({ lines, money, pick }: Sale, remarks: string[], rows: Row[], hasOptions: boolean) {
  const gap = pick('    |    | ');
  const written = rows.map((row) => (typeof row === 'string' ? row : row[0] + gap + money(row[1])));
  const isAtFoot = hasOptions || pick('foot|middle') === 'foot';
  return written.toSpliced(isAtFoot ? written.length : lines.length, 0, ...remarks);
}

function message(sale: Sale, remarks: string[], talk: (sale: Sale) => string[]) {
  const sentence = (words: string) => capitalized(words.trim()).replace(/(?<!\.)$/, '.');
  const [first = '', second] = sale.lines.map(([words]) => words);
  const more = second ? [`${sale.pick(AND_THEN)} ${second}`] : [];
  const work = [first, ...remarks.slice(0, 1), ...more, ...remarks.slice(1)];
  return [work.map(sentence).join(' '), ...talk(sale).map(capitalized)];
}

function drill(random: Random, form: Form): { text: string; labels: Labels } {
  const pick = (choices: string) => oneOf(choices.split('|'), random);
  const isInstall = form === 'tiers' || random(0, 1) < 0.35;
  const work = isInstall ? install(random, pick) : repairs(random, pick, form);
  const round = (dollars: number) => Math.max(5, Math.round(dollars / 5) * 5);
  const lines = work.lines.map(({ words, dollars }): [string, number] => [
    capitalized(words),
    round(dollars),
  ]);
  const total = lines.reduce((sum, [, dollars]) => sum + dollars, 0);
  const cents = form === 'message' ? '' : pick('|.00');
  const sign = form === 'bill' ? '$' : pick('$|$|');
  const money = (dollars: number) =>
    `${dollars < 0 ? '-' : ''}${sign}${Math.abs(dollars).toLocaleString('en-US')}${cents}`;
  const [a, b] = [random(0.1, 0.25), random(0.02, 0.08)].map((share) =>
    round(lines[0]![1] * share),
  );
  const sale = { lines, total, a: a!, b: b!, money, pick };
  const hasOptions = isInstall && !lines[0]![0].match(/[\n.] /) && random(0, 1) < 0.25;
  const remarks = work.remarks.map(capitalized);
  const rows = () =>
    hasOptions ? oneOf(OPTIONS, random)(sale, lines[0]![0]) : oneOf(BILLS, random)(sale);
  const written = {
    bill: () => bill(sale, remarks, rows(), hasOptions),
    ledger: () => bill(sale, remarks, oneOf(LEDGERS, random)(sale), hasOptions),
    tiers: () => [...tiers(sale), ...remarks],
    message: () => message(sale, remarks, hasOptions ? choice : oneOf(TALKS, random)),
  }[form]();
  const jobs = work.lines.map(({ job }) => job).join('; ');
  return {
    text: `${pick(HEADINGS)}\n\n${written.join('\n')}\n`,
    labels: labelsSchema.parse({ zip: '22902', total, jobs }),
  };
}

export function drills(): { text: string; labels: Labels; layout: string }[] {
  const random = seeded('drills');
  return Object.entries(COUNTS).flatMap(([form, length]) =>
    Array.from({ length }, (_, at) => ({
      ...drill(random, form as Form),
      layout: `${form} ${at}`,
    })),
  );
}
