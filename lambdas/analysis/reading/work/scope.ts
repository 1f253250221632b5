import { JOBS, type JobId } from '../../../../shared/jobs/catalogue.ts';
import type { JobFacts } from '../../../../shared/jobs/job-facts.ts';
import { isInstall } from '../doubts/findings.ts';
import { factorIn, quantityIn } from '../money/quantities.ts';
import type { Statement } from '../statements.ts';
import { phrases } from '../text/phrases.ts';
import { isTableHead } from '../text/sections.ts';
import { jobOf, type Claim } from './claims.ts';
import { isPartFree } from './free-part.ts';
import { installScope } from './install-scope.ts';
import type { FoundJob } from './repairs.ts';

type Scope = Omit<JobFacts, 'job'>;

const AFTER_HOURS = phrases(
  'after (?:hours?|hrs?)|overtime|double time|(?:emergency|weekend|holiday|night|evening|sunday|saturday) (?:service |night |emergency )?(?:call(?: out)?|fee|rate|charge|surcharge|premium|dispatch|response|visit|diagnostic|trip|labor)',
);
const NO_AFTER_HOURS =
  /\b(?:no|not|never|available|24\/7|call us|line|phone|without|waived|removed|forgiven)\b|\d{3}[-.]\d{4}|\b(?:per hour|hr) after \d/;

/** A form's "Lbs added  3", a flattened "(lb) 2 $298", "R-410A (7)", or the "4 lb used" beside an estimate. */
const POUNDS_FILLED_IN =
  /(?<!(?:\d|per|\/) ?)\b(?:lbs?|pounds)(?: (?:added|used|charged):?\s|\) (?=[\d.]{1,4} \$))(\d\d?(?:\.\d\d?)?)\b|\b(?:r\d\d\w{0,2}|freon|puron|refrigerant) \((\d\d?(?:\.\d)?)\)|(?<![\w.])(\d\d?(?:\.\d\d?)?) ?lbs? (?:used|actual)/;
const NOT_ADDED = /(?:recover|holds|factory)(?!.{0,40}\b(?:charged|added|weighed in)\b)/;

function poundsIn({ text, figures }: Statement): number | undefined {
  const filled = POUNDS_FILLED_IN.exec(text);
  if (filled) return Number(filled[1] ?? filled[2] ?? filled[3]);
  const further = /first (?:lb|pound)\b.{1,16} (\d\d?) (?:more|additional)/.exec(text);
  if (further) return Number(further[1]) + 1;
  const { quantity, unit } = quantityIn(text.replace(/(?<=^[\d.]{1,4})\t(?=lb|pound)/, ' ')) ?? {};
  const rate = figures.findLast(({ role }) => role === 'rate');
  const amount = figures.find(({ role }) => role === 'item');
  const divided = rate && amount && amount.cents / rate.cents;
  const pounds =
    (unit ? (quantity ?? factorIn(text)) : (factorIn(text) ?? quantity)) ??
    // A quotient that no scale would show comes from figures that do not belong together.
    (divided && Math.abs(divided * 20 - Math.round(divided * 20)) < 0.01 ? divided : undefined) ??
    (/first (?:lb|pound)/.test(text) ? 1 : undefined);
  const weighed =
    unit === 'lb' || (unit === undefined && ((pounds ?? 0) > 1 || /first/.test(text)));
  return weighed ? pounds : undefined;
}

function poundsOf(statements: Statement[]): number | undefined {
  const about = statements.filter(
    ({ mentions, text, standing }) =>
      standing === 'taken' &&
      (mentions.some((mention) => jobOf(mention) === 'refrigerant_recharge') ||
        /\b(?:added|took|lbs?|pounds?)\b/.test(text)) &&
      !NOT_ADDED.test(
        text
          .slice(0, text.search(/\d\s?(?:lb|pound)/) + 1)
          .replace(/\b(?:restore|weigh(?:ed)? in) (?:the |a )?(?:full )?factory/, ''),
      ),
  );
  const measured = about.flatMap((statement) => {
    const pounds = poundsIn(statement);
    const billed = !statement.prose && statement.figures.some(({ role }) => role === 'item');
    return pounds && pounds <= 40 ? [{ pounds, billed }] : [];
  });
  const billed = measured.filter((each) => each.billed);
  return billed.length > 0
    ? billed.reduce((sum, { pounds }) => sum + pounds, 0)
    : measured[0]?.pounds;
}

const UNITS_AT_A_RATE = /(?<![\w.$])([2-4]) (?:furnaces|systems|units|acs) (?:x|@|at) \$/;

/** A template's "Hours" column counts the time, not the parts. */
function isUnderHours(row: Statement, statements: Statement[]): boolean {
  const head = statements
    .slice(0, statements.indexOf(row))
    .findLast(({ text }) => isTableHead(text));
  return !!head && /\b(?:hours|hrs)\b/.test(head.text) && !/qty|quantity/.test(head.text);
}

function partCount({ job, claims }: FoundJob, statements: Statement[]): number | undefined {
  if (['refrigerant_recharge', 'leak_repair', 'duct_cleaning', 'diagnostic'].includes(job))
    return undefined;
  const counts = claims.map(({ statement, mention, strength }) => {
    const words = /(?<![\w.$/+-])\(?([2-4])\)? (?:[a-z]{1,10} ){0,2}$/.exec(
      statement.text.slice(0, mention.start),
    );
    const plural = statement.text[mention.end - 1] === 's';
    const measure = strength === 'priced' ? quantityIn(statement.text) : undefined;
    const byRate =
      measure &&
      !measure.unit &&
      !/labor/.test(statement.text) &&
      !isUnderHours(statement, statements) &&
      statement.figures.some(({ role }) => role === 'rate');
    const times = /^([2-4]) ?x\s/.exec(statement.text);
    if (times) return Number(times[1]);
    if (plural && !measure?.unit && factorIn(statement.text)) return factorIn(statement.text);
    return byRate
      ? measure.quantity
      : plural && words
        ? Number(words[1])
        : Number(/\b([2-4]) (?:systems|units)\b/.exec(statement.text)?.[1] ?? 1);
  });
  const units = statements.map(({ text, standing }) =>
    job === 'tune_up' && standing === 'taken' ? Number(UNITS_AT_A_RATE.exec(text)?.[1]) : 1,
  );
  return [...counts, ...units].find((count) => count && [2, 3, 4].includes(count));
}

const WEIGHS_REFRIGERANT = new Set<JobId>([
  'refrigerant_recharge',
  'leak_repair',
  'ac_compressor',
  'evaporator_coil',
  'expansion_valve',
]);

/** What the price covers, beyond the bare job. */
export function scopeOf(
  found: FoundJob,
  statements: Statement[],
  claims: Claim[],
  all: FoundJob[],
): Scope {
  const { job } = found;
  const alone = all.length === 1;
  const warranty_part =
    (JOBS[job].kind !== 'service' &&
      job !== 'refrigerant_recharge' &&
      isPartFree(found, statements, alone)) ||
    undefined;
  if (JOBS[job].kind === 'install') {
    // Where each kind of system is a job of its own, "both systems" is one of each.
    const systems = all.filter((each) => isInstall(each.job) && each.job !== 'ductwork');
    const scope = installScope(found, statements, claims);
    return { warranty_part, ...scope, quantity: systems.length > 1 ? undefined : scope.quantity };
  }
  const afterHours = statements.some(
    ({ text, standing, section }) =>
      standing === 'taken' &&
      section !== 'terms' &&
      AFTER_HOURS.test(text) &&
      !NO_AFTER_HOURS.test(text),
  );
  return {
    warranty_part,
    quantity: partCount(found, statements),
    pounds: WEIGHS_REFRIGERANT.has(job) ? poundsOf(statements) : undefined,
    after_hours: afterHours || undefined,
  };
}
