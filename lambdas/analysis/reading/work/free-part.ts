// Priced with its part, a bill for labor alone would look like a bargain.
import { JOBS } from '../../../../shared/jobs/catalogue.ts';
import type { Statement } from '../statements.ts';
import { phrases } from '../text/phrases.ts';
import type { FoundJob } from './repairs.ts';

const PART_NOT_CHARGED = phrases(
  '(?<!warranty[^.]{0,12})labor only(?! warranty)|install(?:ation)? only|(?:customer|owner|homeowner|client) (?:supplied|provided|furnished|purchased)|(?:supplied|provided|furnished|purchased) by (?:the )?(?:customer|owner|homeowner|client)',
  "(?:covered (?:under|by)|under|in) (?:the |a |its |your )?(?:[a-z'\\d]{1,14} ){0,3}warranty|warranty (?:part|compressor|coil|motor|board|replacement|exchange|claim|heat exchanger|processing|swap)|(?:part|compressor|coil|exchanger|motor|board|valve) (?:is )?(?:covered|warrantied|free)|i (?:already )?(?:bought|purchased)|(?<=\\((?:[a-z']{1,14}\\s)?)warranty(?=\\))|covered by (?:the )?(?:mfr|mfg|manufacturer|factory)|(?:wty|warr)(?=\\)?\\t\\$?0)|no (?:cost|charge) (?:to you )?for the (?:part|compressor|coil|motor)|(?<!(?:that|this|which|price|quote|total|figure|deposit|\\d) (?:only )?)(?:covers|covering|(?:will|to) cover|pay(?:s|ing) for) the (?:part|compressor|coil|motor|board|heat exchanger)(?!,? (?:and |plus |& )?(?:the |all )?(?:labor|install))|(?:will )?suppl(?:y|ies) .{1,40} at no charge|warranty(?=\\t\\$0)|(?:home)?owner (?:is )?suppl(?:ies|ying)|supplied by (?:the )?(?:home )?(?:warranty|manufacturer|plan)",
  "(?:is|are|was) still covered|warranty credit|(?:customer|owner|homeowner|client)(?:'s own(?! outlay| cost| share| expense)| (?:has |already )?bought| ha[sd] .{1,40} on hand)|(?<=install(?:ed)? (?:the )?)(?:customer|owner|homeowner|client)'s(?! (?:new|choice|selected|chosen|preferred))|(?:i|we) (?:already )?(?:have|got|ordered) the (?:part|motor|board|thermostat)(?= (?:myself|online|already))",
  '(?:manufacturer|factory|mfr|maker) (?:is |will |has )?(?:suppl|provid|furnish)[a-z]{0,4} the (?!warranty)[a-z]{3,12}|(?:provid|ship|send|sent)[a-z]{0,4} (?:the|your|a) .{1,40} (?:at no (?:cost|charge)|free of charge)',
);
const BILLED_AT_NOTHING = /(?:\s\$?0\.00|\s\$0|\t(?:n\/c|no charge|covered|warranty|warr|wty))$/;
const SPEAKS_OF_COVER = /\bwarr|\bwty\b|\bcover(?:ed|age)\b/;
const UNSETTLED = /\b(?:if|may|might|whether|unless)\b/;
const NO_WARRANTY =
  /\b(?:not|no longer|out of|isn't|expired|never|wasn't|will be|void|new|years? (?:on|of))\b|\b(?:is|are) (?:covered|under|backed).{0,24}\d\d?[\s-](?:year|yr)/;
/** "The part is covered, but labor is not" denies nothing of the part. */
const ON_LABOR =
  /(?:[,;(]| but| and| -) ?(?:but |the |our )?(?:labor|refrigerant|freight)\b[^,;]{0,40}\b(?:not|isn't|expired)\b/;

const A_PART =
  '(?:parts?|compressor|coil|motor|board|pcb|(?:heat )?exchanger|valve|txv|switch|inducer|ignit[eo]r|module)';
/** These hold even beside a "not" or a term of years, which elsewhere speak of the new part's own warranty. */
const FREE_FROM_ITS_MAKER = phrases(
  `${A_PART}(?: itself)? (?:(?:costs?|will cost) (?:you )?nothing|(?:is |comes )?free (?:from|under|of charge))`,
  `(?:no charge|(?:won't|don't|do not|will not) pay|not charging(?: you)?) for the (?:new )?${A_PART}`,
  `(?<!(?:that|this|which|it|price|quote|total|figure|deposit|warranty|\\d) (?:only )?)(?:covers|covering) the ${A_PART}(?=[.;]|$|, (?:but |the )?labor (?:is not|isn't))`,
  "(?:factory|manufacturer) (?:supplied|furnished)$|warranty,? no charge|(?<!new [^.]{0,40})is covered (?:under|by) the (?:[a-z']{1,14} )?(?:20|twenty) year",
  "less (?:the )?(?:manufacturer|factory|parts)(?:'s)? warranty|(?:would (?:have been|list|cost).{1,24} )without the warranty",
);
const FROM_THE_OWNER = phrases(
  `you (?:suppl(?:y|ied)|furnish(?:ed)?)(?= (?:it|them|the (?:unit|equipment|thermostat|${A_PART}))|\\))|(?:that|which) (?:you|the (?:customer|owner|homeowner)) (?:bought|ordered|purchased)`,
  `no warranty on (?:your|customer|owner) (?:own |supplied )?${A_PART}|(?:bought|ordered) [^.]{1,40} (?:myself|online)(?! (?:for less|is|was))`,
);

function saysItOutright(
  { text, section, mentions }: Statement,
  { job }: FoundJob,
  alone: boolean,
): boolean {
  const install = JOBS[job].kind === 'install';
  if (section === 'terms' || UNSETTLED.test(text)) return false;
  if (!FROM_THE_OWNER.test(text) && (install || !FREE_FROM_ITS_MAKER.test(text))) return false;
  const named = mentions.filter(
    ({ thing }) =>
      thing.kind === 'part' ||
      thing.kind === 'outside' ||
      (thing.kind === 'extra' && thing.role === 'included'),
  );
  return named.length === 0
    ? alone
    : named.some(({ thing }) => thing.kind === 'part' && thing.job === job);
}

/** `alone` says that the quote has no other job. */
export function isPartFree(found: FoundJob, statements: Statement[], alone: boolean): boolean {
  const own = new Set(found.claims.map(({ statement }) => statement));
  const install = JOBS[found.job].kind === 'install';
  const billedAtNothing = found.claims.some(
    ({ statement: { text }, mention }) =>
      BILLED_AT_NOTHING.test(text) &&
      mention.action !== 'check' &&
      !/^\W{0,3}(?:labor|install)/.test(text) &&
      // A package lists its units at nothing too, so an install's own line must say why.
      (!install ||
        (mention.thing.kind === 'unit' &&
          /warrant|\blist\b/.test(text) &&
          !/\b(?:years?|yrs?)\b/.test(text))),
  );
  // A warranty that comes with a part is listed at nothing too, beside the part's own price.
  const paidFor = found.claims.some(
    ({ statement: { text, figures }, strength }) =>
      strength === 'priced' &&
      !BILLED_AT_NOTHING.test(text) &&
      !/labor|warrant/.test(text) &&
      figures.some(({ role, cents }) => role === 'item' && cents > 0),
  );
  const onlyItsTerm = paidFor && [...own].some(({ text }) => /\d[ -](?:year|yr)/.test(text));
  if (onlyItsTerm && billedAtNothing) return false;
  if (billedAtNothing && statements.some(({ text }) => SPEAKS_OF_COVER.test(text))) return true;
  if (statements.some((each) => saysItOutright(each, found, alone))) return true;
  return statements.some((statement) => {
    const { text, standing, section, mentions } = statement;
    const phrase = PART_NOT_CHARGED.exec(text)?.[0];
    const ofPart = text
      .replace(ON_LABOR, '')
      .replace(/\bnew\b(?=.{0,60}(?:supplied|provided|under|only))/, '');
    // The price that the part would have had is set aside, but what is said of the part holds.
    const holds = standing === 'taken' || /\bwould have (?:been|cost)\b/.test(text);
    if (!phrase || !holds || UNSETTLED.test(text) || NO_WARRANTY.test(ofPart)) return false;
    if (
      /warrant|covered|manufacturer|factory|mfr|maker/.test(phrase) &&
      (install || (section === 'terms' && !/labor only/.test(text)))
    )
      return false;
    const parts = mentions.flatMap((mention) =>
      mention.thing.kind === 'part' && !mention.incidental ? [mention.thing.job] : [],
    );
    // An owner may supply only a pad or a permit.
    if (install)
      return (
        mentions.some(({ thing }) => thing.kind === 'unit') ||
        (parts.length === 0 && (mentions.length === 0 || /only|equipment/.test(text)))
      );
    return (
      parts.includes(found.job) ||
      own.has(statement) ||
      (alone && parts.every((job) => job === 'refrigerant_recharge'))
    );
  });
}
