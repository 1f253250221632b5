import type { JobFacts } from '../../../../shared/jobs/job-facts.ts';
import { tonsIn } from '../equipment/ratings.ts';
import { factorIn, quantityIn } from '../money/quantities.ts';
import type { Statement } from '../statements.ts';
import { phrases } from '../text/phrases.ts';
import { jobOf, type Claim } from './claims.ts';
import { newEquipmentText } from './new-equipment.ts';
import type { FoundJob } from './repairs.ts';

const WHOLE_DUCTS =
  /\b(?:new|all|replace[a-z]{0,4}|complete|full|install[a-z]{0,5})\s(?:[^\s]{1,12}\s){0,4}?duct|duct(?:work|s| system)?\s(?:replace|install)|re.?duct/;
const NEW_CIRCUIT = phrases(
  '(?:new|dedicated|run(?: an?)?) (?:[\\d/]{2,7} (?:v|volt|a|amp) |dedicated |electrical ){0,3}circuit|panel upgrade|sub panel|upgrade (?:the )?(?:electric(?:al)? |main |service )?panel',
);
const SEVERAL_SYSTEMS =
  /(?<![\w.$#/-])(?:\(?([2-4])\)?|both)\s(?:x\s)?(?:(?:new|complete|separate|full|identical|matching|rooftop|[\d,]{2,7}k? btu|(?<=(?:ton|btu)\s)[a-z]{4,10}|comfort|hvac|split|gas|ac|heat pump|[a-z]{3,10}(?= \d)|\d(?:\.5)?[\s-]?ton)\s){0,4}(?:systems|condensers|furnaces|heat pumps|air conditioners|acs|package units|(?<=(?:ac|ton|hvac) |btu [a-z]{4,10} )units)\b/;
const PLACES = [
  /\b(?:upstairs|2nd floor|second floor|upper|(?:system|unit) #?2)\b/,
  /\b(?:downstairs|1st floor|first floor|main floor|lower|(?:system|unit) #?1)\b/,
];
const ONE_PLACE =
  /\b(?:(?:up|down)stairs|floor) (?:system |unit )?only\b|\bonly the (?:up|down)stairs/;
const NOT_A_COUNT = /\b(?:has|have|of the|of your|choose|options?|quoted|between)\b/;
const LEFT_TO_THE_OWNER =
  /\b(?:(?:home)?owner|customer)(?:'s)? (?:is )?(?:responsib|to (?:obtain|pull))|\bby (?:the )?(?:home ?)?(?:owner|customer|others)\b|\b(?:extra|additional|at cost)\b/;
const SOME_DUCTS = /\b(?:connect|modif|transition|seal|as needed|drop|one|1 (?!return))/;
/** In cents. A smaller line is an alteration, not a house's ducts. */
const CHEAPEST_NEW_DUCTS = 120_000;

/** Whether the price covers an extra such as the permit; undefined where the quote does not say. */
function covers(statements: Statement[], label: string): boolean | undefined {
  const answers = statements.flatMap(({ mentions, standing, section, text }) =>
    mentions
      .filter(({ thing }) => thing.kind === 'extra' && thing.label === label)
      .map(({ mood, action, start, end }) => {
        const near = text.slice(Math.max(0, start - 40), end + 40);
        const reused =
          label === 'Line set' &&
          (action === 'keep' || action === 'check' || /flush|existing/.test(near));
        if (standing !== 'taken' || mood === 'denied' || reused || LEFT_TO_THE_OWNER.test(near))
          return false;
        return section === 'terms' ? undefined : true;
      }),
  );
  return answers.includes(true) || answers.find((answer) => answer === false);
}

/** How many systems: "two systems", a quantity of 2, or one upstairs and one downstairs. */
function systemCount({ job, claims }: FoundJob, statements: Statement[]): number | undefined {
  if (job === 'mini_split' || job === 'ductwork') return undefined;
  const lines = new Set(claims.map(({ statement }) => statement));
  const work = statements.filter(
    ({ standing, section }) => standing === 'taken' && section === 'work',
  );
  const counted = work
    .map(({ text }) => (NOT_A_COUNT.test(text) ? null : SEVERAL_SYSTEMS.exec(text)))
    .find(Boolean);
  if (counted) return Number(counted[1] ?? 2);

  const column = [...lines]
    .map(({ tabular, text }) =>
      tabular || /\bqty\b/.test(text) || factorIn(text) ? quantityIn(text) : undefined,
    )
    .find((measure) => measure && !measure.unit);
  if (column && [2, 3, 4].includes(column.quantity)) return column.quantity;

  if (work.some(({ text }) => ONE_PLACE.test(text))) return undefined;
  const titles = work.filter(
    (each) => lines.has(each) || each.text.length < 30 || tonsIn(each.text).length > 0,
  );
  const sizes = work.flatMap((each) => tonsIn(newEquipmentText(each))).length;
  const prices = claims.filter(({ strength }) => strength === 'priced').length;
  const inBothPlaces = PLACES.every((place) => titles.some(({ text }) => place.test(text)));
  return inBothPlaces && sizes + prices > 1 ? 2 : undefined;
}

function isNewDucts({ mention, statement, strength }: Claim): boolean {
  const { text, figures } = statement;
  if (jobOf(mention) !== 'ductwork' || strength === 'hinted') return false;
  if (figures.some(({ role, cents }) => role === 'item' && cents < CHEAPEST_NEW_DUCTS))
    return false;
  const near = text.slice(Math.max(0, mention.start - 24), mention.end + 16);
  return (strength === 'priced' || WHOLE_DUCTS.test(text)) && !SOME_DUCTS.test(near);
}

/** What an install's price covers, beyond the unit. */
export function installScope(
  found: FoundJob,
  statements: Statement[],
  claims: Claim[],
): Omit<JobFacts, 'job'> {
  const texts = statements
    .filter(({ standing, section }) => standing === 'taken' && section !== 'terms')
    .map(({ text }) => text);
  const ducts = found.job === 'ductwork';
  const lengths = ducts ? found.claims.map(({ statement }) => quantityIn(statement.text)) : [];
  return {
    quantity: systemCount(found, statements),
    duct_feet: lengths.find((measure) => measure?.unit === 'ft')?.quantity,
    new_ducts: (!ducts && claims.some(isNewDucts)) || undefined,
    line_set: covers(statements, 'Line set'),
    electrical:
      texts.some((text) => NEW_CIRCUIT.test(text) && !/\b(?:not|by others|if|exclud)/.test(text)) ||
      undefined,
    permit: covers(statements, 'Permit'),
    removal:
      covers(statements, 'Removal of old equipment') ??
      (texts.some((text) => /\b(?:remove|dispose|haul)\b/.test(text)) || undefined),
  };
}
