import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';

const OLD_UNIT =
  /\b(?:^out(?=:)|existing|current(?:ly)?|(?<!\bto |\bwe )present(?=\s(?!to))|(?:t(?:ake|ook|ear|ore)|rip|pull(?:ed)?) out(?! (?:and|&) (?:replace|install))|(?:home|house) has|old|original(?! \$)|remov(?:e|ed|al|ing)(?! (?:and|&) (?:replace|install))|replaces|replacing|reus(?:e|ing)|keep(?:ing)?|was a|(?:up|down)(?:siz(?:e|ed|ing)|grad(?:e|ed|ing))? from(?! \$))\b.{0,160}?(?=\b(?:with|new|replacement|install|installed(?! (?:in|on|by|about|around|\d{4}|\d\d?\/))(?= )|installation of|to an?|furnish|provide|(?:set|hang) (?:an?|one|1)|put in|in with|in its place)\b|\t(?:heating|cooling)\b|[;)]|$)/g;
const REPLACED_UNIT =
  /\b(?:replace|swap(?: out)?) (?!with|for).{0,80}?\b(?:with|(?<=swap.{1,90})for) (?=(?:an?|new|one|1|\d(?:\.5)?[\s-]?ton)\b(?!.{0,24}(?:coil|thermostat|warranty|pad)\b).{0,50}(?:ton|btu|seer|afue|%))/g;
const SAME_SIZE = /\bsame (?:size|capacity|tonnage)|like.for.like|equivalent/;
const SIZE = /\b\d[\d,.]{0,6}k?[\s-]?(?:ton|btu)/;
const STAYS =
  /\b(?:to remain|remains|stays|(?:19\d\d|20[01]\d|202[0-3])(?= (?:[a-z]{3,12} )?(?:\d|heat pump|furnace|ac\b|unit|system|condenser))|(?<=[a-z], )(?:19\d\d|20[01]\d|202[0-3])(?=\t)|years? old|yrs? old|mfg|manufactured(?! home)|(?:is|was) (?:leaking|cracked|dead|shot|failing)|has failed|beyond repair)\b/;
/** What the new unit is joined to is named in a few words, and the sentence then goes on about the new. */
const JOINED_TO =
  /\b(?:to|onto|into) (?:the |your )?(?:existing|current|(?:19|20)\d\d) (?:[a-z]{1,12} )?(?:furnace|ducts|ductwork|plenum)\b(?=:|$| and)/g;
/** "Replacing the 4 ton condenser is $7,300" gives no other size, so the new one is its like. */
const LIKE_FOR_LIKE =
  /\breplacing (?:just |only )?(?:the|your|my|our) (?:(?!old|existing|current|original)[a-z]{1,12},? ){0,2}\d[\d,.]{0,6}k?[ -]?(?:ton|btu)/;
const BRINGS_NEW = /\b(?:new|install|set\b)/;

/** Of a sentence on a unit that stays or is worn out, the clauses from a new one on. */
function withoutTheOld(text: string): string {
  if (!STAYS.test(text)) return text;
  let isNew = false;
  return text
    .split(/,(?!\d{3})/)
    .filter((clause) => {
      isNew = BRINGS_NEW.test(clause) || (isNew && !STAYS.test(clause));
      return isNew;
    })
    .join(',');
}

/** The part of a statement that may describe the new equipment: never the old unit, nor an offer. */
export const newEquipmentText = oncePer(({ text, section, standing }: Statement): string => {
  if (standing !== 'taken' || section === 'existing' || section === 'terms') return '';
  const rest = text
    .replace(JOINED_TO, ' ')
    .replace(REPLACED_UNIT, ' ')
    .replace(OLD_UNIT, ' ')
    .split(';')
    .map(withoutTheOld)
    .join(';');
  const kept = SAME_SIZE.test(text)
    ? SIZE.exec(text)
    : SIZE.test(rest)
      ? null
      : LIKE_FOR_LIKE.exec(text);
  return `${rest} ${kept?.[0] ?? ''}`.trimEnd();
});
