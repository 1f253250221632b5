import { closing, opening } from '../text/phrases.ts';

const UNIT_AFTER = opening(
  '(?:tons?|t|btu[a-z]{0,2}|mbh|seer2?|eer2?|hspf2?|afue|lbs?|pounds?|oz|ft|feet|foot|sq|square|sqft|sf|lf|cfm|hp|rpm|psig?|kg|mfd|uf|μf|kwh?|v|vac|volts?|a(?! [a-z])|amps?|gal|gallons?|years?|yrs?|months|mos|days?|weeks?|hours?|hrs?|min|minutes|am|pm|degrees?|deg|f|microns?|ohms?|inch(?:es)?|zones?|stage|series|miles?|points?|payments|st|nd|rd|th|therms|(?:gas )?furnace|input)',
);
const NAMES_A_NUMBER = closing(
  '#|no|number|num|lic|license|invoice|inv|estimate #|order|po|box|suite|ste|apt|model|serial|zip|acct|account|ending(?: in)?|ext|since|page|phone|tel|fax|id|code|ref|seer2?|hspf2?|eer2?|afue|btuh?|input|output|capacity|tons?|net|fla|rla|lra|amps?|ohms?|qty|hours|check|visa|mastercard|amex|year',
);
const LEADS_TO_MONEY = closing(
  '(?:sub )?totals?(?: is| of| was| due| price| cost| amount)?|price[ds]?(?: is| of| was| at)?|costs?(?: is| of| was| you)?|quot(?:ed?|ing)(?: me| us| is| was| of)?|charg(?:ed?|ing)(?: me| us| you| is)?|paid|pay|wants?|asking|comes? (?:out )?to|came (?:out )?to|looking at|(?:run|runs)(?: you)?|tax|deposit|balance|discount|due|amount|rebate|labor|parts|materials|fee|investment|sum of|all in|installed|out the door|off|coupon',
);
const MAY_LEAD_TO_MONEY = closing(
  "for|is|its|it's|thats|that's|be|was|about|around|at|plus|and|another|or|so|do|says?|said",
);
const NAMES_WORK = closing(
  'refrigerant|freon|capacitor|cap|contactor|motor|compressor|coil|board|valve|ignit[eo]r|switch|sensor|part|call|trip|diagnostic|permit|replacement|recharge',
);
const FOLLOWS_MONEY = opening(
  'all in|total|installed|out the door|otd|even|flat|cash|plus tax|including (?:the|labor|parts)|(?:with|including|incl|after) tax|down|deposit|off|parts (?:and|&) labor|pd|for (?:the|a|an|everything|both|all|labor|parts)|to (?:replace|fix|install|swap|do|repair|clean)|(?:/|per |a |an )(?:lb|pound|hr|hour|mo|month)|each|(?:and )?that (?:covers|includes)|covers|includes (?:the|labor|parts)|all said and done|tops|in (?:labor|parts)|if you pay|plus (?:the|labor|parts|freon|refrigerant)',
);

const NAMES_A_FEE = /^ (?:service|trip|diagnostic|dispatch)\b/;
const MEASURES =
  /\b(?:sq|sqft|square|area|size|airflow|cfm|rpm|btuh?|load|gain|loss|capacity|input|output|kwh|usage|cooling|heating|customers|reviews)\b[^\t]{0,16}[\t\d,]{0,30}$/;
const ENDS_A_CLAUSE = /^(?:[.,;!?)]?\s*$|[.,;!?)]\s|\t)/;
const SIZES_A_UNIT =
  /^\s?(?:[a-z]{1,8} )?(?:heads?|wall|indoor|outdoor|mini|unit|cassette|single|multi|\d|furnace|ductless|condenser|in the)/;
const YEAR = /^(?:19[89]\d|20[0-3]\d)$/;
const LEAST_FURNACE_BTU = 40_000;
const MINI_SPLIT_SIZES = [6000, 7000, 9000, 12_000, 15_000, 18_000, 24_000, 30_000, 36_000];

/** A number with no dollar sign, and the text on either side of it. */
interface BareNumber {
  digits: string;
  dollars: number;
  /** It is written as "8.5k". */
  thousands: boolean;
  before: string;
  after: string;
}

/** Part of a code, a date or a phone number, or a measure of something else. */
function isSomethingElse({ digits, before, after }: BareNumber, hasCents: boolean): boolean {
  const glued =
    /[a-z#/\d]$|[a-z\d]-$|\d:$/.test(before) && !/(?:total|tax|due|price):?$/.test(before);
  const runsOn = /^(?:\s?%|(?!cr$|cr\t)[a-z°"']|[-/:]\d|-[a-z]|\)\s?\d{3})/.test(after);
  const measured = !/^[\t,.;]/.test(after) && UNIT_AFTER.test(after) && !FOLLOWS_MONEY.test(after);
  const named =
    NAMES_A_NUMBER.test(before) &&
    !/(?:tons?|seer2?|btu|afue)[.,] $/.test(before) &&
    !(
      /(?:tons?|seer2?|afue)(?:\t| - |: )$/.test(before) &&
      /^1?\d,?\d{3}$/.test(digits) &&
      !/^1[28],?000$|^20\d\d$/.test(digits) &&
      /^(?:$|\t)/.test(after)
    ) &&
    !(hasCents && before.endsWith('\t'));
  return glued || runsOn || measured || named;
}

/** "12k" is as often a mini split's size as its price. */
function isPriceInThousands({ dollars, before, after }: BareNumber): boolean {
  const amongSizes =
    MINI_SPLIT_SIZES.includes(dollars) &&
    /\b(?:6|7|9|12|15|18|24)k(?:,|, and| and| \+) $/.test(before);
  if (amongSizes || SIZES_A_UNIT.test(after) || dollars >= LEAST_FURNACE_BTU) return false;
  const introduced = MAY_LEAD_TO_MONEY.test(before) || /[-:=] ?$/.test(before);
  return !MINI_SPLIT_SIZES.includes(dollars) || (introduced && ENDS_A_CLAUSE.test(after));
}

/** A terse message drops the dollar sign: "labor 590, refrigerant 300", "replace the unit. 5400". */
function isTersePrice({ dollars, before, after }: BareNumber): boolean {
  const round = dollars >= 75 && dollars % 5 === 0 && dollars !== 410;
  const alone = /(?:^|[a-z][.,] )$/.test(before) && after.length <= 1 && dollars >= 100;
  return round && ENDS_A_CLAUSE.test(after) && (alone || NAMES_WORK.test(before));
}

/** "5350" in a cell of its own, if it is round or stands in a row of its like. */
function isPriceInTable({ digits, dollars, before, after }: BareNumber): boolean {
  const isCell = /^1?\d{4}$/.test(digits) && before.endsWith('\t') && /^(?:\t|$)/.test(after);
  const hasItsLike = /\t\d{4,5}\t$/.test(before) || /^\t\d{4,5}(?:\t|$)/.test(after);
  return isCell && !YEAR.test(digits) && (dollars % 25 === 0 || (hasItsLike && dollars % 5 === 0));
}

/** Few things but a price are written as "5,349" with no unit. Capacities are larger, or whole thousands. */
function isWrittenAsPrice(number: BareNumber): boolean {
  const { digits, dollars, before, after } = number;
  return (
    (/^1?\d,\d{3}$/.test(digits) || isPriceInTable(number)) &&
    dollars % 1000 !== 0 &&
    ENDS_A_CLAUSE.test(after) &&
    !MEASURES.test(before)
  );
}

/** Whether a number with no dollar sign is money, going by the words around it. */
export function readsAsMoney(number: BareNumber): boolean {
  const { digits, dollars, thousands, before, after } = number;
  const hasCents = /[.,]\d\d$/.test(digits) && !thousands;
  if (isSomethingElse(number, hasCents)) return false;
  if (hasCents) return true;
  if (digits.startsWith('0') || dollars < 13 || dollars > 150_000) return false;

  const yearOrZip = (YEAR.test(digits) || /^\d{5}$/.test(digits)) && !digits.endsWith('00');
  // "Quote 2291" numbers the document, and "installed 2015" dates the unit.
  if (/\bquote\W*$/.test(before)) return /:\s?$/.test(before) && dollars % 5 === 0;
  if (LEADS_TO_MONEY.test(before)) return !(yearOrZip && /installed\W*$/.test(before));
  if (FOLLOWS_MONEY.test(after)) return true;
  if (/\b(?:the|an?|plus) $/.test(before) && NAMES_A_FEE.test(after)) return true;
  if (isWrittenAsPrice(number)) return true;
  if (thousands) return isPriceInThousands(number);
  if (yearOrZip || (dollars >= LEAST_FURNACE_BTU && MEASURES.test(before))) return false;
  if (isTersePrice(number)) return true;
  if (MAY_LEAD_TO_MONEY.test(before))
    return (
      dollars >= 40 &&
      (ENDS_A_CLAUSE.test(after) ||
        /^ (?:and|but|for|with|if|or|plus|which|including)\b/.test(after))
    );
  const lastInRow =
    /[a-z)].{0,12}(?:\t|\s[-=]\s|:\s)[-(]?$/.test(before) ||
    (before === '' && digits.includes(','));
  return lastInRow && after.replace(')', '') === '';
}
