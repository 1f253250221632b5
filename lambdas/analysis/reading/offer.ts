import { JOBS } from '../../../shared/jobs/catalogue.ts';
import type { JobFacts } from '../../../shared/jobs/job-facts.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { equipmentOf } from './equipment/equipment.ts';
import { tonsIn } from './equipment/ratings.ts';
import { entriesOf } from './money/entries.ts';
import { type Entry } from './money/entry.ts';
import { reconciled } from './money/reconcile.ts';
import type { TotalReading } from './money/total-reading.ts';
import { totalOf } from './money/total.ts';
import type { Fact } from './quote.ts';
import type { Statement } from './statements.ts';
import { FIRMNESS, type Claim } from './work/claims.ts';
import type { JobTrouble } from './work/choose-repairs.ts';
import { confidenceOf } from './work/confidence.ts';
import { jobsOf } from './work/jobs.ts';
import { newEquipmentText } from './work/new-equipment.ts';
import type { FoundJob } from './work/repairs.ts';
import { scopeOf } from './work/scope.ts';
import { impliedCount } from './work/several-units.ts';

/** One price and the work that it buys: a whole quote, or one of its options. */
export interface Offer {
  statements: Statement[];
  entries: Entry[];
  /** The figures of what is offered or declined beside it. */
  aside: Entry[];
  price: TotalReading;
  jobs: Fact<JobFacts>[];
  claims: Claim[];
  jobTrouble?: JobTrouble;
  /** Something else in the document tells against one of the jobs. */
  isSpokenAgainst: boolean;
}

export function factsOf(
  found: FoundJob,
  { statements, claims, price }: Pick<Offer, 'statements' | 'claims' | 'price'>,
  all: FoundJob[],
): Fact<JobFacts> {
  const own = new Set(found.claims.map(({ statement }) => statement));
  const ordered = [...own, ...statements.filter((each) => !own.has(each))];
  // A repair is sized by the unit that it mends; an install by the new unit alone.
  const install = JOBS[found.job].kind === 'install';
  const lines = ordered
    .filter((each) => !install || own.has(each) || each.section !== 'findings')
    .map((each) => (install ? newEquipmentText(each) : each.standing === 'taken' ? each.text : ''))
    .filter(Boolean);
  const facts = { ...equipmentOf(found.job, lines), ...scopeOf(found, statements, claims, all) };
  facts.quantity ??= impliedCount(
    found,
    statements,
    all.length === 1 ? price.total?.value : undefined,
  );
  const sizes = [...new Set(lines.flatMap(tonsIn))];
  if (facts.tons && facts.quantity === sizes.length)
    facts.tons = sizes.reduce((a, b) => a + b) / sizes.length;
  const known = Object.fromEntries(
    Object.entries(facts).filter(([, value]) => value !== undefined),
  );
  const firmest = found.claims.toSorted((a, b) => FIRMNESS[b.strength] - FIRMNESS[a.strength]);
  const evidence = [...new Set(firmest.flatMap(({ statement }) => statement.evidence))].slice(0, 3);
  return {
    value: { job: found.job, ...known },
    evidence,
    confidence: confidenceOf(found),
  };
}

/** Reads an offer. `shared` is what the document says of every option: it has no say in the price. */
export function readOffer(own: Statement[], shared: Statement[] = [], known?: TotalReading): Offer {
  const priced = reconciled(own, known?.total?.value);
  const all = entriesOf(priced);
  const entries = all.filter(({ statement }) => statement.standing === 'taken');
  const price = known ?? totalOf(entries);
  const statements = [...priced, ...shared];
  const alone = jobsOf(priced, price.total?.value);
  const inContext = shared.length > 0 ? jobsOf(statements, price.total?.value) : alone;
  const selfEvident =
    !alone.trouble &&
    (JOBS[alone.found[0]?.job ?? 'diagnostic'].kind !== 'install' ||
      inContext.trouble ||
      !shared.some(({ section }) => section === 'included'));
  const { found, trouble } =
    selfEvident &&
    alone.found[0]?.job !== 'thermostat' &&
    inContext.found[0]?.job !== 'central_air_install'
      ? alone
      : inContext;
  const { claims } = inContext;
  const jobs = found
    .slice(0, LIMITS.jobsPerQuote)
    .map((each) => factsOf(each, { statements, claims, price }, found));
  const aside = all.filter(({ statement }) => statement.standing !== 'taken');
  return {
    statements,
    entries,
    aside,
    price,
    jobs,
    claims,
    jobTrouble: trouble,
    isSpokenAgainst: found.some(({ weak }) => weak),
  };
}
