import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import type { JobFacts } from '../../../../shared/jobs/job-facts.ts';
import { brandIn } from './brands.ts';
import { ductlessSize } from './ductless.ts';
import { modelsIn, type Model } from './model-numbers.ts';
import {
  afueIn,
  btusIn,
  fuelIn,
  hspf2In,
  refrigerantIn,
  seer2In,
  stagesIn,
  tonsIn,
} from './ratings.ts';
import { linesOfItsKind } from './two-kinds.ts';

type Equipment = Omit<JobFacts, 'job'>;

const BTU_PER_TON = 12_000;
const BURNS = new Set<JobId>([
  'furnace',
  'ac_and_furnace',
  'dual_fuel',
  'boiler',
  'heat_exchanger',
]);
const COOLS = new Set<JobId>([
  'ac_unit',
  'central_air_install',
  'ac_and_furnace',
  'heat_pump',
  'dual_fuel',
  'package_unit',
  'mini_split',
]);
const SIZED = new Set<JobId>(['ac_compressor', 'evaporator_coil', 'air_handler']);
const HOLDS_REFRIGERANT = new Set<JobId>([
  'ac_compressor',
  'evaporator_coil',
  'expansion_valve',
  'leak_repair',
  'refrigerant_recharge',
]);
const ABOUT_HEAT = /furn(?:ace|\b)|boiler|afue|input|gas|\d\d ?%/;
const SIZE_OF_THE_HEAT =
  /\bheat(?:ing)?:?\s\d[\d,]{1,6}k?|\d[\d,]{1,6}k?(?: btuh?)? (?:of )?heat(?:ing)?\b(?! pump)/g;
const COOLER_IN_THOUSANDS =
  /(?<![\w$.,])(18|24|30|36|42|48|60)(?:k|,000)(?: btuh?)? (?:heat pump|condenser|ac)\b/;
/** The size in "replace the 4 ton unit" is the old one's, and stands only if no other is given. */
const REPLACED_SIZE =
  /\b(?:replac(?:e|ing) (?:the|your|my|our) (?:[a-z]{1,12},? ){0,2}|changed from )\d[\d,.]{0,6}k?[ -]?(?:ton|btu)/g;
/** No house's cooling unit is rated above this. */
const MOST_COOLING_BTU = 61_000;

function halfTons(btu: number | undefined): number | undefined {
  return btu && Math.round((btu / BTU_PER_TON) * 2) / 2;
}

function ductedTons(lines: string[], models: Model[]): number | undefined {
  // A furnace's blower and a coil are often rated for more tons than the outdoor unit.
  const outdoor = lines.filter((line) =>
    /condens|heat.?pump|\bac\b|air cond|seer|compressor|package|system/.test(line),
  );
  const model = (...units: Model['unit'][]): number | undefined =>
    models.find(({ unit }) => units.includes(unit))?.btu;
  const stated = lines
    .filter((line) => !ABOUT_HEAT.test(line))
    .flatMap((line) => btusIn(line.replace(SIZE_OF_THE_HEAT, ' ')))
    .find((btu) => btu >= 17_000 && btu <= MOST_COOLING_BTU);
  return (
    outdoor.flatMap(tonsIn)[0] ??
    halfTons(model('ac', 'heat_pump', 'package_unit')) ??
    lines.flatMap(tonsIn)[0] ??
    halfTons(Number(COOLER_IN_THOUSANDS.exec(lines.join('\n'))?.[1] ?? 0) * 1000 || undefined) ??
    halfTons(stated ?? model('air_handler', undefined))
  );
}

/** Beside a cooling unit, a capacity is the furnace's if its line says so or it cannot be the other's. */
function heatInput(
  lines: string[],
  models: Model[],
  cooling: Equipment | undefined,
): number | undefined {
  const stated = (among: string[]): number[] =>
    among
      .flatMap((line) => btusIn(line.replace(COOLER_IN_THOUSANDS, ' ')))
      .filter((btu) => btu >= 38_000);
  const isNoCooling = (btu: number): boolean =>
    !cooling ||
    btu > MOST_COOLING_BTU ||
    (!!cooling.tons && btu > (cooling.tons + 0.75) * BTU_PER_TON);
  return (
    stated(lines.filter((line) => ABOUT_HEAT.test(line)))[0] ??
    models.find(({ unit }) => unit === 'furnace' || unit === 'boiler')?.btu ??
    stated(lines.filter((line) => !/\bload\b|heat loss|manual j/.test(line))).find(isNoCooling)
  );
}

/** What the lines say of a job's equipment. The lines that name the job come first. */
export function equipmentOf(job: JobId, all: string[]): Equipment {
  const lines = linesOfItsKind(job, all);
  const text = lines.join('\n');
  const models = modelsIn(text);
  const facts: Equipment = {};
  const ofNew = lines.map((line) => line.replace(REPLACED_SIZE, ' '));
  if (COOLS.has(job) || BURNS.has(job) || SIZED.has(job)) {
    facts.brand = lines.map(brandIn).find(Boolean) ?? models.find(({ brand }) => brand)?.brand;
  }
  if (job === 'mini_split') Object.assign(facts, ductlessSize(lines));
  else if (COOLS.has(job) || SIZED.has(job))
    facts.tons = ductedTons(ofNew, models) ?? ductedTons(lines, models);
  if (COOLS.has(job)) Object.assign(facts, { seer2: seer2In(text), hspf2: hspf2In(text) });
  if (COOLS.has(job) || job === 'furnace')
    facts.stages = stagesIn(
      job === 'furnace'
        ? text
        : lines.filter((line) => !/furnace|afue/.test(line) || /seer|ton/.test(line)).join('\n'),
    );
  if (COOLS.has(job) || HOLDS_REFRIGERANT.has(job)) facts.refrigerant = refrigerantIn(text);
  if (BURNS.has(job)) {
    const heating = lines.filter((line) => ABOUT_HEAT.test(line));
    const cooling = COOLS.has(job) ? facts : undefined;
    facts.btu = heatInput(ofNew, models, cooling) ?? heatInput(lines, models, cooling);
    Object.assign(facts, { afue: afueIn(heating.join('\n')), fuel: fuelIn(text) });
  }
  return facts;
}
