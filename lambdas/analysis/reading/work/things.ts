import type { JobId } from '../../../../shared/jobs/catalogue.ts';
import { scanner } from '../text/phrases.ts';

export const UNIT_LABELS = {
  ac: 'Air conditioner',
  furnace: 'Furnace',
  heat_pump: 'Heat pump',
  dual_fuel: 'Dual-fuel system',
  air_handler: 'Air handler',
  mini_split: 'Mini split',
  package_unit: 'Package unit',
  boiler: 'Boiler',
  system: 'System',
};

export type Unit = keyof typeof UNIT_LABELS;

/** Something that a quote can name. */
export type Thing =
  /** A whole piece of equipment. It is a job only when it is new. */
  | { kind: 'unit'; unit: Unit }
  /** A part, which is `job` when it is replaced. Cleaning or mending it may be another job. */
  | { kind: 'part'; job: JobId; cleaned?: JobId; repaired?: JobId }
  /** Words that name the work outright. */
  | { kind: 'service'; job: JobId }
  /** What comes with a job. */
  | { kind: 'extra'; label: string; role: 'part' | 'labor' | 'fee' | 'included' }
  /** Work that no job covers. */
  | { kind: 'outside'; label: string; cleaned?: JobId };

const unit = (name: Unit): Thing => ({ kind: 'unit', unit: name });
const part = (job: JobId, more: { cleaned?: JobId; repaired?: JobId } = {}): Thing => ({
  kind: 'part',
  job,
  ...more,
});
const service = (job: JobId): Thing => ({ kind: 'service', job });
const extra = (label: string, role: 'part' | 'labor' | 'fee' | 'included' = 'included'): Thing => ({
  kind: 'extra',
  label,
  role,
});
const outside = (label: string): Thing => ({ kind: 'outside', label });

const SOME_WORDS = '(?:[a-z\\d./#]{1,12}\\s){0,3}';

/** Where two phrases start at the same word the earlier entry wins, so the longer one goes first. */
const THINGS: [Thing, string][] = [
  [
    outside('Water heater'),
    '(?:heat pump |hybrid |tankless |indirect )?(?:hot )?water (?:heater|tank)s?|tankless(?! coil)',
  ],
  [
    outside('Electrical panel'),
    '(?:electric(?:al)?|service|breaker|main|sub|\\d{3} a(?:mp)?) panel|panel (?:upgrade|replacement|change)|service upgrade',
  ],
  [outside('Breaker'), '(?:circuit )?breakers?'],
  [
    outside('Geothermal system'),
    'geo thermal(?: heat pump)?|ground (?:source(?: heat pump)?|loop)|water furnace',
  ],
  [
    outside('Other appliance'),
    '(?:pool|spa) (?:heat pump|heater)|(?:wall|floor) furnace|(?:unit|garage) heater|ptac|(?:window|portable) (?:ac|air conditioner)(?!s)',
  ],
  [outside('Surge protector'), 'surge (?:protect(?:or|ion)|suppressor|guard)'],
  [
    outside('Air purifier'),
    'uv(?: c)?(?: (?:light|lamp|bulb|system))?|air (?:purifier|scrubber|cleaner|purification)|reme(?: halo)?|iwave|ionizer',
  ],
  [outside('Humidity control'), '(?:de)?humidifiers?'],
  [
    outside('Ventilator'),
    'erv|hrv|(?:attic|bath|whole house) fan|exhaust fan(?! (?:on|in|for) (?:the )?furnace)',
  ],
  [outside('Insulation'), '(?:attic|blown in|blown) insulation'],
  [outside('Dryer vent cleaning'), 'dryer vent(?: cleaning)?'],
  [outside('Duct repair or sealing'), 'duct(?:work)? (?:repairs?|seal(?:ing)?)|aeroseal'],
  [
    outside('Zoning'),
    'zoning|zon(?:e|ing) (?:dampers?|system|panel|valves?)|damper (?:motor|actuator)',
  ],
  [outside('Reversing valve'), 'reversing valve'],
  [outside('Transformer'), 'transformer'],
  [
    outside('Boiler part'),
    'circulat(?:or|ing)(?: pump)?|expansion tank|(?:pressure )?relief valve|aquastat|low water cut off',
  ],
  [outside('Blower wheel'), 'blower wheel|squirrel cage'],
  [
    outside('Other part'),
    '(?:blower|fan|inducer)(?: motor)? (?:belts?|relay|gaskets?|pulley|bearings?(?! (?:is|are|seized|bad|worn|fail|shot|nois))|mounts?)|(?:pressure switch|inducer) (?:hoses?|tub(?:e|ing))|defrost (?:thermostat|stat|sensor)|(?:coil|outdoor|ambient) (?:temp(?:erature)? )?sensor|thermistor|crank case heater|sequencer',
  ],
  [
    outside('Chimney liner'),
    'chimney (?:liner|lining|re lining|work|repair)|(?:line|re line) (?:the )?chimney|(?:flue|aluminum|stainless) liner',
  ],
  [
    outside('Service plan'),
    '(?:maintenance|service|comfort|club|protection) (?:plans?|agreements?|club|contract|membership)|membership',
  ],
  [outside('Extended warranty'), 'extended (?:[a-z]{1,8} ){0,2}warranty'],
  [
    outside('Drain clearing'),
    `(?:clear|unclog|flush|bl[eo]w out|vacuum)(?:ed|ged|ing)? ${SOME_WORDS}drain(?: line)?|drain (?:line )?(?:clear(?:ing)?|clean(?:ing|out)?|flush)`,
  ],
  // A list with its comma left out.
  [unit('ac'), 'condenser coil(?=,? (?:and|&) (?:gas )?furnace)'],
  [
    { kind: 'outside', label: 'Condenser coil', cleaned: 'coil_cleaning' },
    '(?:condenser|cond|outdoor|outside)(?: unit(?= coil))? coils?(?! (?:clean|wash))',
  ],

  [
    service('duct_cleaning'),
    '(?:air )?(?:duct(?:work|s)?(?: (?:and|&|/) (?:vent|register)s?)?|vent)(?: system)? clean(?:ing)?|clean(?:ed)? (?:all |the |\\d\\d? |supply |and |return |air ){1,6}(?:vents|registers)|roto brush|nadca|negative air',
  ],
  [
    service('coil_cleaning'),
    '(?:(?:condenser|cond|evaporator|evap|indoor|outdoor) )?coils? (?:deep |chemical )?(?:clean(?:ing|(?!\\tpass))|wash)|(?:condenser|evaporator) clean(?:ing)?|pull (?:and|&) clean|(?:mini split|ductless|head) deep clean(?:ing)?',
  ],
  [
    service('tune_up'),
    'tune ups?|(?:preventa?t?ive|annual|seasonal|spring|fall|routine|planned|yearly|cooling|heating|summer|winter) (?:maint(?:enance)?|service(?! call| fee| charge)|check up|pm)|(?:annual|yearly|seasonal|spring|fall) (?:check|cleaning|inspection)(?! of| is| was)|maintenance(?! free| member| customer| due| limit| request| dep| coordinator| manager| required| history)|(?:inspection (?:and|&) cleaning|cleaning (?:and|&) inspection)(?! of (?:the )?(?:duct|coil))|clean (?:and|&) (?:check|tune|service)|check up|pm (?:visit|service)|\\d\\d point (?:inspection|check)|(?<=(?:furnace|boiler|ac|pump|heating|cooling)\\s)(?:safety (?:inspection|check)|cleaning)|(?<=(?:annual|yearly|seasonal|spring|fall)\\s[a-z ]{2,16}\\s)(?:service|inspection|check)',
  ],
  [
    service('leak_repair'),
    `leak (?:repair|fix|seal(?:ant|er)?|stop|freeze)|(?:repair|fix|braz|solder|seal|patch|weld)(?:e|ed|ing)? (?:(?!gas|water|duct|drain|air)[a-z\\d/]{1,12}\\s){0,3}leak(?:s|ing (?:flare|joint|fitting|line))?|easy seal|rub out|(?:replace|change)d? (?:the |leaking |both )?(?:(?:service|king) valve|schrader(?: valve)?(?: core)?|(?:valve )?core)s?|brazed(?=[,.])|(?:braze|solder|repair|patch)(?:e?d)? (?:the |a )?(?:joint|hole|pin hole|crack(?!ed)|flare|(?:suction|liquid|discharge) line)|braze[d]? (?:the )?(?:fitting|coupling|line(?! set))|re flar(?:e|ed|ing)|(?:silver )?soldered`,
  ],
  [
    service('leak_repair'),
    'leak (?:search|detection|check|test|find|locat(?:e|ion))|(?:find|locate[d]?|search(?:ed)? for) (?:the |a )?(?:refrigerant )?leaks?|dye test',
  ],
  [
    service('diagnostic'),
    'diagnos(?:tics?|is|e|ed)|diag|(?:service|svc|trip|dispatch|call out|truck|travel|evaluation|assessment|minimum|show up|visit|house) (?:call|charge|fee)|(?:system|hvac|equipment|no cool|no heat) (?:evaluation|assessment|analysis)|trip(?=\\t)|service visit|troubleshoot(?:ing)?|dispatch(?! no\\b| #|@|\\W{1,3}\\d{3})(?=.{0,40}\\d)|second opinion|(?:to )?com(?:e|ing) out',
  ],
  [
    extra('Refrigerant recovery'),
    '(?:recover|reclaim|evacuate)(?:ed|y)?(?: of)? (?:the |old |existing |remaining |all ){0,2}(?:refrigerant|freon|r22|r410a)|(?:refrigerant|freon) (?:recovery|reclaim|disposal)',
  ],
  [
    extra('Line set'),
    '(?:refrigerant|copper|freon|suction|liquid) (?:line set|lines?|piping|tubing)(?! (?:filter|dr[iy]er))|line sets?|line hide',
  ],
  [
    service('refrigerant_recharge'),
    're charg(?:e|ed|ing)|top(?:ped|ping)? (?:it )?(?:off|up)|charg(?:ed?|ing) (?:up )?(?:the )?(?:system|unit)|gas(?:sed)? (?:it )?up|weigh(?:ed)? in|re fill(?:ed)?(?= (?:the )?(?:ac|gas|freon|refrigerant))|first (?:lb|pound)(?= \\$)|(?:added|took)(?= \\d[\\d.]{0,3} (?:lbs?|pounds?)(?![a-z]| (?:of )?(?:r\\d|refrigerant|freon|nitrogen)))',
  ],
  [
    part('refrigerant_recharge'),
    'refrigerant(?! leak| level| pressure| type)|freon(?! leak| level)|puron|r22|r410a|r454b|r32|r 407c|mo99|nu 22|r 42[12][a-d]|coolant|(?<=(?:low on|lbs?|lbs? of|pounds? of)\\s)410(?![\\d.,])',
  ],

  [
    part('compressor_repair'),
    '(?:compressor )?(?:hard|soft|kick) start(?:er)?(?: kit| capacitor| device)?|start (?:assist|kit|booster)|booster kit|compressor (?:saver|wir(?:es?|ing)|terminals?|plug|leads?|harness)|terminal (?:repair|(?:lug )?kit)|potential relay|start cap(?:acitor)? (?:and|&|with) (?:potential )?relay|super boost|spp\\d|5-2-1|term lok|(?:wir(?:es?|ing)|terminals?) (?:burn(?:t|ed) (?:off )?)?(?:at|on|to) (?:the )?compressor',
  ],
  [
    part('capacitor'),
    'capacitors?|capac|(?:dual|run|start|dual run|mfd|uf|μf|fan|\\d\\d?[/+]\\d(?:\\.5)?) caps?|(?<!(?:screened|flue|vent|rain|chimney|valve|locking|end|service|roof|port|safety) )cap(?! (?:off|tube|and seal|the|existing|old))|turbo 200|\\d\\d[/+]\\d(?:\\.5)?(?= (?:370|440) v)|\\d\\d[/+]\\d(?:\\.5)? (?:mfd|uf|μf)(?: dual)?(?: run)?(?: capacitor| cap)?',
  ],
  [part('contactor'), 'contact[oe]rs?|cntctr|contctr'],
  [
    part('inducer_motor'),
    '(?:draft )?inducer(?: draft)?(?: fan| blower)?(?: motor)?(?: assembly| assy)?|(?:draft )?ind (?:motor|blower)|(?:induced draft|draft|comb(?:ustion|\\.)?(?: air)?|venter|ventor|exhaust) (?:fan |blower )?(?:motor|blower|fan)|induced draft(?= ass)',
  ],
  [
    part('condenser_fan_motor'),
    '(?:condenser|condensing|cond|outdoor|outside|od)(?: unit)? (?:fa?n motor|fan(?! blade)|motor)|odf motor|cfm motor|(?<=(?:rpm|hp)\\s)cfm|ofm',
  ],
  [
    part('evaporator_fan_motor'),
    '(?:evaporator|evap) (?:fan motor|fan|motor)|indoor (?:unit |head )?fan(?: motor)?',
  ],
  [
    part('blower_motor'),
    '(?:ecm |indoor )?(?:blower|blwr)(?! door)(?: fan)?(?: motor)?(?: assembly| module)?|(?:ecm|x13|indoor) (?:motor|module)|ecm(?= for\\b)',
  ],
  [extra('Fan motor', 'part'), 'fan motor|motor'],
  [
    part('ac_compressor', { repaired: 'compressor_repair' }),
    '(?:copeland )?(?:scroll )?compressors?|compr|cmprsr|copeland(?: scroll)?(?! [a-z]{2,9} (?:scroll )?compressor)|comp(?= (?:replace|change|swap|is|grounded|shorted|locked|seized))|(?<=(?:replace|scroll|new|bad) )comp',
  ],
  [
    part('evaporator_coil', { cleaned: 'coil_cleaning', repaired: 'leak_repair' }),
    '(?:evaporator|evap|indoor|cased|uncased|cooling|slab|n) coils?|a-coil|evaporator|evap|(?<!(?:\\dv|vac|volt|contactor|solenoid|valve|ignition|heating|heater|tankless)[\\s-])coils?',
  ],
  [
    part('control_board'),
    '(?:control|circuit|main|mother|defrost|logic|inverter|ignition|furnace|computer|pc|timer)(?: control)? board|(?:(?:integrated )?furnace|ignition) (?:control(?: module)?|module)|(?:cntrl|cntl|control|circuit) bd|pcb|ifc|(?<!duct )board(?! of)',
  ],
  [
    part('expansion_valve'),
    '(?:thermo?(?:static|al) |electronic )?exp(?:ansion|\\.)? (?:valve|vlv)|txv(?: valve)?|tx valve|tev|eev|metering (?:device|valve)',
  ],
  [
    part('condensate_pump'),
    '(?:condensate|condensation|cond|drain)(?: removal)? pu?mp|little giant|pump for (?:the )?condensate',
  ],
  [
    extra('Wiring'),
    '(?:thermostat|t stat|control|low voltage) (?:wir(?:e|es|ing)|cable|batter(?:y|ies))',
  ],
  [
    part('thermostat'),
    "thermostats?|t'? stat|stat|ecobee|nest|sensi|(?:vision|focus) pro|honeywell (?:home )?t\\d\\d?|t(?:4|6|10) pro",
  ],
  [
    part('igniter'),
    '(?:hot surface |spark )?ignit[eo]rs?|ign(?:tr|itr)|hsi|glow plug|ignition element',
  ],
  [
    part('flame_sensor', { cleaned: 'flame_sensor' }),
    '(?:flame|flm) (?:sensor|censor|(?:sensing|rectification) (?:rod|probe)|sens|snsr|rod|probe|detector)',
  ],
  [part('thermocouple'), 'therm(?:o|al|a) coupl(?:er?|ing)|t couple|thermopile'],
  [
    part('pressure_switch'),
    '(?:pressure|press?\\.?|(?:air|draft) proving) (?:switch(?:es)?|swi?t?ch|sw)',
  ],
  [
    part('limit_switch'),
    '(?:high |hi )?(?:temp(?:erature)? )?(?:limit|lmt) (?:switch(?:es)?|sw|control)|(?:high|hi|main|primary|aux(?:iliary)?|upper|fan) limit|roll out(?: switch)?',
  ],
  [part('gas_valve'), 'gas (?:control )?(?:valve|vlv)|smart valve|(?:combination )?gas control'],
  [part('heat_exchanger'), '(?:heat|ht) (?:exchangers?|exchgr|exch|ex)|hx'],
  [
    extra('Duct connections'),
    'duct(?:work)? (?:transitions?|connections?|modifications?|mods?|adapters?|board|tape)|plenums?|transitions?|sheet metal',
  ],
  [
    part('ductwork', { cleaned: 'duct_cleaning' }),
    'duct (?:work|system|runs?)|(?:air |flex )?ducts?(?! free| less)|ducting|re duct|(?<=\\d\\snew\\s)drops|(?:supply|return|flex|branch) (?:runs|trunk)|r [68] (?:flex(?: ducts?(?: work)?)?|runs)',
  ],

  [unit('dual_fuel'), 'dual fuel|hybrid (?:heat|system)'],
  [
    unit('mini_split'),
    'mini splits?(?: heat pump)?|ductless(?: mini split)?(?: heat pump)?|(?:multi|single|dual|tri) (?:split|zone(?= (?:heat|outdoor|condenser|hyper|inverter|ductless)))|wall mount(?:ed)? (?:indoor )?(?:head|unit)s?|(?:indoor|wall) heads?|wall units|high walls?|halcyon|multi zone(?=$|\\t|,)|ceiling cassettes?',
  ],
  [
    unit('package_unit'),
    'packaged? (?:gas[ /]electric |gas |heat pump |ac |rooftop |dual fuel )?(?:unit|system)|packaged (?:heat pump|air conditioner|ac|gas[ /]electric)|package (?:heat pump|gas[ /]electric)|gas pa(?:ck|k|c)|roof top (?:package )?unit|rtu|pkg (?:unit|heat pump|hp|ac|gas)|all in (?:one|1) (?:unit|system)(?= on (?:the|your) roof)|(?:heat pump|gas|ac) (?:package|pkg)(?= (?:unit|on)\\b)|gas[ /]electric (?:package )?unit|roof mounted|roof top (?:heat pump|ac|air conditioner)|self contained|(?<=☑\\s)packaged?$|gas/elec(?:tric)?(?= on)',
  ],
  [
    unit('heat_pump'),
    'heat pumps?(?: condenser| condensing unit| outdoor unit)?|(?<!(?:^|[\\s(])[\\d/.]{1,4} |\\d/\\d )hp(?! motor)|h/p|ashp|hyper heat(?= outdoor| condenser)',
  ],
  [unit('air_handler'), 'air handlers?|air handling unit|fan coil|ahu|a/h|electric furnace'],
  [
    unit('furnace'),
    'furnan?ces?|furn|fau|forced air unit|gas heater|(?<=btu |both the )heater(?! kit| strip)|warm air (?:unit|heater)',
  ],
  [unit('boiler'), 'boilers?|combi'],
  [
    unit('ac'),
    'air conditioners?|(?<!heating,?\\s(?:and|&)\\s)air conditioning|central (?:air(?: condition(?:er|ing))?|ac|cooling)|ac|condens(?:ers?|ing units?)|cond unit|cond(?= (?:and|&|\\+|/) (?:a )?coil)|straight cool|(?<!heating\\s(?:and|&)\\s)cooling system',
  ],
  [
    unit('system'),
    '(?:hvac |split |complete |full |whole |entire |comfort )?systems?|(?:outdoor|outside)(?: unit|(?=:))|units?(?! price| cost)|hvac|(?<=^|[^a-z]\\s|(?:ton|full|complete|standard|basic)\\s)change out(?! [a-z])',
  ],

  [extra('Filter drier', 'part'), '(?:liquid line )?(?:filter )?dr[iy]er(?<!the dryer)'],
  [extra('Filter', 'part'), '(?:air |media )?filters?(?: cabinet| rack)?'],
  [extra('Permit', 'fee'), 'permits?|permitting|hers test(?:ing)?|inspection fees?'],
  [
    extra('After-hours charge', 'fee'),
    'after hours?|overtime|(?:emergency|weekend|holiday) (?:fee|rate|charge|surcharge)',
  ],
  [extra('Removal of old equipment'), 'haul (?:away|off)|disposal|removal|demo(?:lition)?'],
  [extra('Crane', 'fee'), 'crane'],
  [
    extra('Shipping and handling', 'fee'),
    'shipping|freight|delivery|(?:warranty )?(?:processing|handling)|(?:fuel|environmental|epa|admin) (?:fee|surcharge|charge)',
  ],
  [extra('Pad or stand'), 'pad|(?:wall )?brackets?|stand|curb(?: adapter)?|risers?'],
  [
    extra('Electrical'),
    'disconnect(?: box)?|whip|electrical|wiring|(?:dedicated |new )circuit|fuses?',
  ],
  [extra('Heat strips'), 'heat(?:er)? (?:strips?|kit)|(?:strip|aux(?:iliary)?|backup) heat'],
  [
    extra('Drain'),
    '(?:condensate )?drain(?: line| pan)?|condensate line|(?:float|safety|overflow) switch',
  ],
  [extra('Venting and gas piping'), 'flue(?: pipe)?|venting|vent pipe|gas (?:line|pip(?:e|ing))'],
  [
    extra('Supplies', 'part'),
    'nitrogen|braz(?:e|ing)|torch|vacuum|evacuation|(?<!\\d |ceiling |floor )(?:shop )?supplies|misc(?:ellaneous)?|consumables|fan blade|schrader(?: core| valve)?s?|valve cores?',
  ],
  [extra('Labor', 'labor'), 'labor|man hours|(?:technician|tech|helper|mechanic) (?:time|hours)'],
  [extra('Parts', 'part'), 'parts?|materials?|equipment'],
];

// "AC unit" and "heat pump system" each name one thing.
export const thingsIn = scanner(
  THINGS.map(
    ([thing, phrase]) =>
      [
        thing,
        thing.kind === 'unit'
          ? `(?:${phrase})(?: split)?(?: units?(?! price| cost)| systems?)?`
          : phrase,
      ] as const,
  ),
);
