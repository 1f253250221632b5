import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import { scanner } from '../text/phrases.ts';
import { actionOf, verbsIn } from '../work/actions.ts';
import type { Mention } from '../work/mentions.ts';
import { moodsOf } from '../work/moods.ts';
import type { Thing } from '../work/things.ts';

const REACH = 16;

const part = (job: JobId): Thing => ({ kind: 'part', job });

/** Words too loose for the rules, each with the things that it may stand for. */
const looseWordsIn = scanner<Thing[]>([
  [
    [part('leak_repair')],
    'leak(?:s|ing|ed)?|braz(?:e|ed|ing)|splic(?:e|ed)|flares?|rubbed|weld(?:ed)?|puncture|pin hole|solder',
  ],
  [
    [part('coil_cleaning'), part('duct_cleaning')],
    'clean(?:ed|ing)?|cln|wash(?:ed)?|brush(?:ed)?|foam(?:ed)?|vac(?:uum(?:ed)?)?|sanitiz(?:e|ed|ing)|registers|vents',
  ],
  [[part('gas_valve'), part('expansion_valve')], 'valve|vlv'],
  [[part('pressure_switch'), part('limit_switch')], 'switch|sw'],
  [[part('limit_switch')], 'limit|cut out'],
  [[part('condensate_pump')], 'pump'],
  [[part('flame_sensor')], 'sensor|probe|rod'],
  [[part('thermostat')], 'touch screen|programmable|wi fi|honeywell|termostato'],
  [[part('igniter')], 'ignition|nitride'],
  [[part('thermocouple')], 'couple|t/c|termo(?:par|cople)'],
  [[part('inducer_motor')], 'draft|venter'],
  [[part('blower_motor')], 'ecm|constant torque|psc'],
  [[part('control_board')], 'module|control'],
  [[part('heat_exchanger')], 'exchanger|secondary'],
  [[part('condenser_fan_motor'), part('evaporator_fan_motor')], 'fan'],
  [[part('contactor')], 'cont|[12] (?:pole|p)|(?:single|double|two) pole'],
  [[part('capacitor')], 'mfd|uf|microfarads?'],
  [
    [part('refrigerant_recharge')],
    'lbs?|pounds?|410|charge|juice|under charged|gas(?:sed)?(?! (?:valve|line|furnace|pip|co))|refrig',
  ],
  [[part('ductwork')], 'flex|trunks?|runs|drops|branch(?:es)?|supplies|returns'],
  [
    [part('tune_up')],
    'inspection|tuned?|pm|p\\.m|seasonal|annual|servic(?:ed?|ing)|check|start up|season|c&c',
  ],
  [[part('diagnostic')], 'visit|trip|evaluation|call|fee|look'],
  [[{ kind: 'unit', unit: 'ac' }], 'air|cooling|tons?|seer2?|outdoor|outside'],
  [[{ kind: 'unit', unit: 'furnace' }], 'afue|heater|up flow|down flow|warm air|(?:80|9\\d)%'],
  [[{ kind: 'unit', unit: 'mini_split' }], 'heads?|zones?|split|cassette'],
  [[{ kind: 'unit', unit: 'package_unit' }], 'packaged?|roof top|roof|pack'],
  [[{ kind: 'unit', unit: 'air_handler' }], 'ah|handler|indoor|inside'],
]);

/** What a sentence may name in words that the rules do not know as a thing. */
function mentionedLoosely({ text, mentions }: Statement): Mention[] {
  const named = mentions.filter(({ thing }) => thing.kind !== 'extra' || thing.role === 'included');
  // In "2-pole breaker" the word describes the thing after it.
  const isTaken = (start: number, end: number): boolean =>
    named.some(
      (each) => start < each.end && each.start < end + (each.thing.kind === 'outside' ? REACH : 0),
    );
  const words = looseWordsIn(text).filter(({ start, end }) => !isTaken(start, end));
  const verbs = words.length > 0 ? verbsIn(text) : [];
  return words.flatMap(({ meaning: things, start, end }) =>
    things.map((thing) => {
      const found = { meaning: thing, start, end };
      const action = actionOf(text, found, verbs, [found]);
      const [mood = 'asserted'] = moodsOf(text, [found]);
      return { thing, start, end, action, mood, incidental: false, included: false };
    }),
  );
}

export const looseMentions = oncePer(mentionedLoosely);
