// Many trades replace compressors, switches and motors, so a known part does not make a bill ours.
import { phrases } from '../text/phrases.ts';
import { counter } from './counter.ts';
import type { Reason } from './messages.ts';

/** Words that only the heating and cooling of a building calls for. */
const homeSigns = counter(
  'hvac (?:system|unit|replacement|install)|furnaces?(?! (?:flue|vent|filter|room))|air handlers?|(?<!pool )heat pumps?(?! (?:water|pool))|mini splits?|ductless|boilers?|seer2?|afue|hspf2?|\\d(?:\\.5)? tons?|r410a|r22|r454b|duct work|line set|central (?:air|ac)|package unit|condensing unit|(?:outdoor|outside) unit|inducer|dual run|txv',
);
/** Words that HVAC shares with a few other trades, or that only name the company. */
const tradeSigns = counter(
  'hvac|heat(?:ing)?|cool(?:ing)?|(?:outside|outdoor|indoor) fan|air condition(?:er|ing)|ac|(?:heat|plumbing) (?:&|and) air|condenser|evaporator|evap|coil|refrigerant|freon|compressor|contactor|thermostat|t stat|blower|ducts?|mfd|uf|μf|\\d\\d[/+]\\d|dual (?:cap|capacitor)|run (?:cap|capacitor)|ignit[eo]r|hsi|flame sensor|thermocouple|heat exchanger|gas valve|limit switch|pressure switch|condensate|cond|hard start|no (?:heat|cool)|mechanical|comfort|air|btu|ecobee|nest|pilot|tune up|service call|trip (?:charge|fee)|carrier|trane|lennox|goodman|rheem|ruud|bryant|amana|daikin',
);

const CAR_MAKES =
  'honda|toyota|chevy|chevrolet|ford|nissan|subaru|jeep|hyundai|kia|mazda|dodge|gmc|buick|cadillac|chrysler|lexus|acura|infiniti|audi|bmw|mercedes|volvo|volkswagen|vw|tesla';
const CAR_MODELS =
  'camry|corolla|civic(?! cent)|accord|cr v|rav 4|prius|altima|sentra|elantra|silverado|f [123]50|malibu|impala|jetta|wrangler|4 runner';
/** One of these settles it, even beside the words "HVAC system" or "furnace". */
const A_VEHICLE = phrases(
  `(?:19|20)\\d\\d (?:${CAR_MAKES}|${CAR_MODELS}|ram|tacoma|tahoe|explorer|escape|outback|odyssey|sienna)`,
  `(?:my|our|his|her|wife's|husband's) (?:car(?! port)|suv|minivan|rv|boat|${CAR_MAKES}|${CAR_MODELS})`,
  "(?:car|truck|auto|automotive|vehicle|boat|rv)(?:'s)? (?:ac|air condition(?:er|ing)|heater|furnace)",
  'vin(?=\\W{1,4}[a-z]{0,16}\\d)|odometer|r 1234 yf|(?:evaporator|heater) core|compressor clutch|serpentine|spark plugs|motorhome|rv(?=\\n| (?:repair|service|center))|thermo king|reefer',
);

const OTHER_TRADES: [Reason, (text: string) => number][] = [
  [
    'vehicle',
    counter(
      CAR_MAKES,
      CAR_MODELS,
      "vin|mileage(?= in|:| out)|\\d{2,3},?\\d{3} (?:mi|miles)|vehicle(?! (?:fee|charge))|automotive|auto (?:repair|care|service|body|parts|shop)|(?<='s )(?:garage|auto)(?=\\n)|r 134 a|cabin (?:air )?filter|oil change|brakes?|tires?|muffler|coolant flush|orifice tube|pag oil|sedan|my truck|rv(?! (?:shift|ok|stuck|solenoid))|camper|boat|yacht|license plate",
    ),
  ],
  [
    'appliance',
    counter(
      'refrigerator|fridge|freezer|french door|ice (?:maker|machine)|dishwasher|washer|washing machine|(?<!filter |line |new |, )dryer(?! vent)|oven|cooktop|(?:gas|electric|samsung|ge|lg|viking|wolf) range|stove|microwave|espresso|fryer|kiln(?! (?:dr|rd|road|ln|st))|appliances? (?:repair|service)|walk in|reach in|wine cooler|whirlpool|kenmore|kitchenaid|sub zero|r 600 a|r 404 a|fireplace|gas logs?|grill|(?:window|portable) (?:ac|air conditioner)|dehumidifier(?=\\n| (?:repair|compressor))',
    ),
  ],
  ['pool', counter('pools?|spa|hot tub|sauna|pentair|hayward|jandy|raypak|chlorin[a-z]{1,5}')],
  [
    'plumbing',
    counter(
      'water heaters?|tankless|toilets?|faucets?|sewer|septic|aerator|garbage disposal|(?:sump|well|jet|booster|ejector|grinder) pump|well (?:(?:&|and) pump|drilling|service)|submersible|no water|[234]0/[456]0 (?:psi|pressure)|pressure tank|water softener|anode|bradford white|\\d\\d gal(?:lon)?|sprinkler|irrigation',
    ),
  ],
  [
    'electronics',
    counter(
      'tv|television|amplifier|stereo|guitar|piano|laptop|computer|iphone|power supply|electrolytic|recap|hdmi|(?:garage|overhead) doors?|opener|gate operator|elevator|forklift|welder|golf cart|treadmill|ceiling fan|air[ -]compressor|generator|transfer switch|standby|generac|bicycle|bike|ski|mower|snow blower|solar',
    ),
  ],
  [
    'other_trade',
    counter(
      'chimney (?:sweeps?|cap|crown)|sweep|creosote|radon|pest|termites?|exterminat[a-z]{2,3}|locksmith|rekey|landscap[a-z]{1,3}|lawn care|tree service|carpet cleaning|dental|patient|veterinary',
    ),
  ],
];
const NAMED_OUTRIGHT = phrases(
  'refrigerator|fridge|freezer|ice (?:maker|machine)|walk in|pool (?:heater|pump|heat)|vehicle|r 134 a|(?:window|portable) (?:ac|air)|fireplace|oven|(?:clothes|gas|electric) dryer|my truck|auto(?! pay)|garage(?=\\n)|muffler|boat|rv',
);
const buildingSigns = counter(
  'remodel(?:ing)?|renovation|cabinets|cabinetry|counter(?:top)?s|countertop|range hood|demolition|kitchen (?:remodel|sink)|backsplash|tile|flooring|drywall|framing|paint(?:ing)?|shingles?|roofing|siding|vanity|general contractor|gutters?|carpentry|lighting|underlayment|foundation',
);
/** "Ford Heating" and "12 Chevy Chase Dr" say nothing of the work. */
const A_NAME =
  /\b\d{1,5} (?:[a-z]{2,12} ){1,2}(?:st|street|ave|avenue|rd|road|dr|drive|ln|lane|blvd|ct|way|pkwy)\b|^(?:[a-z']{2,12} ){1,2}(?=heating|hvac|mechanical|air$|cooling$)/gm;

export interface Work {
  hasJob: boolean;
  /** The job is priced or said to be done, not just named. */
  hasPricedJob: boolean;
  /** The job is a whole system, which no other trade puts in. */
  install: boolean;
  /** The share of the priced lines that is HVAC work, where there are priced lines. */
  hvacShare?: number;
}

interface TradeSigns {
  home: number;
  shared: number;
  /** The other trade that has the most words here, and their number. */
  trade?: Reason;
  other: number;
}

export function tradeSignsIn(document: string): TradeSigns {
  const text = document.replace(A_NAME, '');
  const [trade, other = 0] =
    OTHER_TRADES.map(([reason, signs]) => [reason, signs(text)] as const).toSorted(
      (a, b) => b[1] - a[1],
    )[0] ?? [];
  return { home: homeSigns(document), shared: tradeSigns(document), trade, other };
}

/** Why the work is not the heating or cooling of a home, if it is not. */
export function otherTrade(document: string, work: Work): Reason | undefined {
  const text = document.replace(A_NAME, '');
  const { home, shared, trade, other: strength } = tradeSignsIn(document);
  if (home < 2 && A_VEHICLE.test(text)) return 'vehicle';
  if (home + shared === 0 && strength < 2 && !work.install)
    return work.hasJob ? 'only_a_part' : 'not_hvac';
  // One stray word, such as a town named Ford, does not outweigh a page about cooling.
  const mayBeStray =
    shared >= 4 && trade !== 'plumbing' && work.hasPricedJob && !NAMED_OUTRIGHT.test(text);
  const ownLines = (work.hvacShare ?? 0) > 0.3 && trade === 'plumbing' && work.install;
  if (strength > home + (mayBeStray ? 1 : 0) && !ownLines) return trade;
  const building = buildingSigns(text);
  if (building >= 3 && (work.hvacShare === undefined ? building > home : work.hvacShare < 0.5))
    return 'building';
  return home === 0 && !work.install && (shared === 0 || (!work.hasJob && shared < 2))
    ? 'not_hvac'
    : undefined;
}
