import { JOBS, type JobId } from '../../../../shared/jobs/catalogue.ts';
import { isLive } from '../doubts/findings.ts';
import type { Offer } from '../offer.ts';
import type { Statement } from '../statements.ts';
import { jobOf, type Claim } from '../work/claims.ts';
import type { Mention } from '../work/mentions.ts';
import { impliedUnits } from '../work/implied-units.ts';
import { isDescribed, newUnitsOf } from '../work/new-units.ts';
import type { Unit } from '../work/things.ts';
import { columnClues } from './column-clues.ts';
import { cluesWhere, type Clue } from './guess.ts';
import { looseMentions } from './loose-words.ts';
import { paragraphClues, priceBeside, priceClues, termBelow, type Bill } from './price-clues.ts';
import type { Cents } from '../../../../shared/money.ts';
import { statementClues } from './statement-clues.ts';
import { named, ofKind, surroundings } from './word-clues.ts';

/** A repair or a service, or a unit of which installs are made up. */
export type Subject = JobId | `unit:${Unit}`;

export interface WorkSighting {
  subject: Subject;
  claim: Claim;
  /** It rests on a word that only may mean the subject. */
  isLoose: boolean;
  price?: Cents;
  clues: Clue[];
}

const FAN_MOTORS: JobId[] = ['condenser_fan_motor', 'blower_motor', 'evaporator_fan_motor'];

/** What a mention could be the sign of, however unlikely. */
function subjectsOf({ thing, start, end }: Mention, text: string): Subject[] {
  if (thing.kind === 'unit')
    return [
      `unit:${thing.unit}`,
      ...(text.slice(start, end) === 'electric furnace' ? (['unit:furnace'] as const) : []),
    ];
  if (thing.kind === 'extra')
    return thing.label === 'Fan motor' ? [...FAN_MOTORS, 'inducer_motor'] : [];
  if (thing.kind === 'outside') return thing.cleaned ? [thing.cleaned] : [];
  if (thing.kind === 'service') return [thing.job];
  const indoorFan = thing.job !== 'condenser_fan_motor' && FAN_MOTORS.includes(thing.job);
  const jobs = [
    thing.job,
    thing.cleaned,
    thing.repaired,
    ...(indoorFan ? FAN_MOTORS.slice(1) : []),
  ];
  return [...new Set(jobs)].flatMap((job) => job ?? []);
}

function mentionClues(mention: Mention, statement: Statement, strength: string): Clue[] {
  const { action, mood, incidental, included } = mention;
  const others = statement.mentions.filter((each) => each.start !== mention.start);
  return [
    `strength=${strength}`,
    `strength=${strength},${action}`,
    `action=${action}`,
    `action=${action},${mood}`,
    `action=${action},${statement.prose ? 'prose' : 'row'}`,
    `mood=${mood}`,
    ...cluesWhere({
      incidental,
      included,
      described: isDescribed(statement),
      notLive: !isLive(mention),
      [`notLive,${mention.thing.kind}`]: !isLive(mention) || statement.standing !== 'taken',
      leads: others.every(({ start }) => start > mention.start),
    }),
    ...named(
      'beside',
      others.map(
        (each) => `${each.thing.kind},${each.action},${each.start < mention.start ? '<' : '>'}`,
      ),
    ),
  ];
}

/** Every place where the offer names something that could be its work. */
export function workSightings({ statements, claims }: Offer, bill: Bill): WorkSighting[] {
  const newUnits = newUnitsOf(claims, statements);
  return statements.flatMap((statement, place): WorkSighting[] => {
    const [implied, loose] = [impliedUnits(statement), looseMentions(statement)];
    if (statement.mentions.length + implied.length + loose.length === 0) return [];
    const ofStatement = [
      ...statementClues(statements, place),
      ...paragraphClues(statements, place, bill),
    ];

    const spoken = [...statement.mentions, ...loose].flatMap((written) => {
      const isLoose = loose.includes(written);
      const found = claims.find(
        (each) => !isLoose && each.statement === statement && each.mention.start === written.start,
      );
      const claim: Claim = found ?? { statement, mention: written, strength: 'hinted' };
      const { mention } = claim;
      const subjects = subjectsOf(mention, statement.text);
      if (subjects.length === 0) return [];
      const { kind } = mention.thing;
      const ofPrice = priceClues(statement, place, mention.start, bill);
      const strength = found?.strength ?? (isLoose ? 'loose' : 'none');
      const structure = [...mentionClues(mention, statement, strength), ...ofPrice];
      const words = surroundings(statement.text, mention);
      const phrase = statement.text.slice(mention.start, mention.end).replace(/[\d.]+/g, '#');
      const how = newUnits.find((each) => each.claim === found)?.how;
      const shared = [
        ...structure,
        ...words,
        ...ofStatement,
        ...columnClues({ statement, place, start: mention.start }, statements),
        ...ofKind(kind, [...structure, `new=${how ?? ''}`, ...ofStatement.slice(0, 4)]),
        ...(kind === 'unit' ? ofKind(kind, words) : []),
      ];
      const own = [
        isLoose ? 'loose' : 'named',
        `as=${phrase}`,
        `action=${mention.action}`,
        ...ofPrice.slice(0, 2),
        ...words.filter((clue) => /^(?:before|after)Near/.test(clue)),
      ];
      const price = priceBeside(statement, mention.start, bill) ?? termBelow(place, bill);
      return subjects.map((subject) => {
        const fits = kind === 'unit' || subject === jobOf(mention);
        const strays = fits ? [] : ['otherWork', `otherWork=${kind}`, `${subject}:otherWork`];
        return {
          subject,
          claim,
          isLoose,
          price,
          clues: [...shared, ...strays, ...ofKind(subject, own)],
        };
      });
    });
    const byRating = implied.map(({ unit, how, claim }): WorkSighting => {
      const own = ['', `new=${how}`, unit, ...priceClues(statement, place, 0, bill)];
      const clues = [...ofKind('implied', own), ...ofStatement];
      return {
        subject: `unit:${unit}`,
        claim,
        isLoose: false,
        price: priceBeside(statement, 0, bill),
        clues,
      };
    });
    return [...spoken, ...byRating];
  });
}

const UNITS_OF: Partial<Record<JobId, Unit[]>> = {
  ac_unit: ['ac'],
  central_air_install: ['ac'],
  furnace: ['furnace'],
  ac_and_furnace: ['ac', 'furnace'],
  heat_pump: ['heat_pump'],
  dual_fuel: ['heat_pump', 'furnace'],
  package_unit: ['package_unit'],
  mini_split: ['mini_split'],
  air_handler: ['air_handler'],
  boiler: ['boiler'],
};

/** What must be seen for a job to be the work. */
export function subjectsOfJob(job: JobId): Subject[] {
  const units = JOBS[job].kind === 'install' ? UNITS_OF[job] : undefined;
  return units?.map((unit): Subject => `unit:${unit}`) ?? [job];
}

export function sightingsOfJob(job: JobId, sightings: WorkSighting[]): WorkSighting[] {
  const subjects = subjectsOfJob(job);
  return sightings.filter(({ subject }) => subjects.includes(subject));
}

/** It is not said to be checked, kept, declined or only recommended. */
export function mayBeWork({ claim: { mention, statement } }: WorkSighting): boolean {
  return isLive(mention) && statement.standing === 'taken';
}
