import { withNounLast } from './part-names.ts';

/** The words that a reading turns on, and that are worth mending when OCR or a typist slips. */
const KEY_WORDS = `capacitor compressor condenser condensate contactor evaporator thermostat
  thermocouple refrigerant replacement replaced replace installation installed install diagnostic
  furnace exchanger expansion inducer igniter ignitor blower motor boiler handler ductwork ductless
  cleaning recharge maintenance recommended declined existing optional warranty subtotal total
  discount deposit balance rebate investment amount price labor option control board sensor switch
  valve flame limit pressure coil split mini seer tons lbs monthly financing invoice
  conditioner pump system fuel circuit repair package`.split(/\s+/);

/** Real words that are one letter away from a key word. */
const LOOK_ALIKES = new Set(
  `conditioned contractor condensed exchanged exchange exchanges replaces installer exiting pleasure pressured
  recharged recharges clearing leaning diagnostics recommender discounts warrants cleansing
  declines dustless thermostatic`.split(/\s+/),
);

const NEIGHBOURS = new Set(
  `the and with for of to on is was are not new old no your per only due paid fan gas heat air unit
 system ton run dual high indoor outdoor pump duct leak kit fee charge cost sales tax job net ok good
 bad failed checked tested cleaned added included includes parts rollout hot surface draft`.split(
    /\s+/,
  ),
);

const TYPO_FROM_LENGTH = 8;

function shapeOf(word: string): string {
  return word.replace(/[l1|]/g, 'i').replace(/0/g, 'o').replace(/5/g, 's').replace(/rn/g, 'm');
}

function withOneLetterDropped(word: string): string[] {
  return Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));
}

const KNOWN = new Set(KEY_WORDS);
const BY_SHAPE = new Map(KEY_WORDS.map((word) => [shapeOf(word), word]));
const BY_TYPO = new Map(
  KEY_WORDS.filter((word) => word.length >= TYPO_FROM_LENGTH).flatMap((word) =>
    [word, ...withOneLetterDropped(word)].map((typo) => [typo, word] as const),
  ),
);

/** OCR drops spaces. A word that is two known words, one of them a key word, is put back as two. */
function takenApart(word: string): string | undefined {
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    if (
      halves.some((half) => KNOWN.has(half)) &&
      halves.every((half) => KNOWN.has(half) || NEIGHBOURS.has(half))
    )
      return halves.join(' ');
  }
  return undefined;
}

function mendWord(word: string): string {
  if (KNOWN.has(word) || LOOK_ALIKES.has(word) || !/[a-z]{2}/.test(word)) return word;
  const sameShape = BY_SHAPE.get(shapeOf(word));
  if (sameShape) return sameShape;
  const apart = word.length >= 6 && word.length <= 24 ? takenApart(word) : undefined;
  if (apart) return apart;
  if (word.length < TYPO_FROM_LENGTH || word.length > 13 || word.endsWith('s')) return word;
  for (const typo of [word, ...withOneLetterDropped(word)]) {
    const meant = BY_TYPO.get(typo);
    if (meant && meant[0] === word[0]) return meant;
  }
  return word;
}

const RUN_TOGETHER =
  /(capacitors?|compressors?|condensers?|contactors?|evaporator|thermostat(?:s|ic)?|refrigerant|furnaces?|(?<!fi)replace(?:ment|d|s)?|blower|inducer|existing|warranty|declined|discount(?:s|ed)?|deposit(?:s|ed)?|recommend(?:ations?|ed|ing|s)?|(?<!un|re)install(?:ation|ed|ing|ers?|ments?|s)?)/g;

/** Puts right the letters that OCR takes for digits inside an amount. */
function mendDigits(figure: string): string {
  return figure.replace(/o/g, '0').replace(/[il]/g, '1').replace(/s/g, '5').replace(/b/g, '8');
}

const REWRITES: [RegExp, string | ((found: string) => string)][] = [
  [/\p{Cf}|\ufe0f|\*{2,}|[`®™]/gu, ''],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/\u2044/g, '/'],
  [/×/g, 'x'],
  [/\s+/g, ' '],
  [/^(?:[a-z] ){3,30}[a-z]$|^\$(?: [\d,.]){3,12}$/g, (spaced) => spaced.replaceAll(' ', '')],
  [/^(?:> ?){1,4}/g, ''],
  [/(?<=\$[\d,.]{1,12}k?) usd\b/g, ''],
  [/(?<![\w$.,])\d[\d,.]{0,12}k? ?usd\b/g, (amount) => `$${amount.replace(/ ?usd/, '')}`],
  [/^[a-z][a-z /]{2,30} _{1,4}x_{1,4}$/g, (ticked) => `☑ ${ticked.replace(/ _.*/, '')}`],
  [/[[(] ?[x✓✔√*•] ?[\])]|_{1,4} ?[x✓✔] ?_{1,4}|[☑☒✅✓✔√✗✘⊠◉区]/g, ' ☑ '],
  [/\[[ _]{0,3}\]|\( {0,3}\)|[☐□◻❏❑⬜口]|^_{2,4}(?= ?[a-z])/g, ' ☐ '],
  // What is written in a blank: "$__3,650__".
  [/(?<![\w])_{1,8}([^_\s][^_]{0,80}?)_{1,8}(?!\w)/g, (filled) => filled.replaceAll('_', '')],
  [/[._·=~]{3,}|-{3,}|(?:\. ){3,}\.?/g, '\t'],
  [/\b(?:usd|us\$) ?\$? ?(?=\d)|\$ (?=[\d-])/g, '$'],
  [/(?<![a-z0-9'/]|[a-z\d]-)s(?=\d{1,3}(?:[,.]\d{3})*[.,]\d\d\b|\d{1,3},\d{3}\b)/g, '$'],
  [/(?<=\$)(?=[a-z,]{0,2}\d)[\doilsb]{1,6}(?:[,.][\doilsb]{2,3}){1,3}(?![a-z\d])/g, mendDigits],
  [/(?<=\$)[\dil][\do]{1,5}(?![a-z\d])/g, mendDigits],
  [/(?<![a-z\d$])\d[\do,]{0,8}\.[\do]{2}(?![a-z\d])/g, mendDigits],
  [
    /(?<![a-z\d])\d[\do]{0,2}, ?[0o]{3}(?![a-z\d])/g,
    (round) => mendDigits(round).replace(/ (?<=, )(?=000)/, ''),
  ],
  // OCR drops the space after a comma or a full stop.
  [/(?<=[a-z]),(?=\d)|(?<=\d),(?=\d{2,3},\d{3} btu)/g, ', '],
  [/(?<=\$[\d,]{3,7})\.(?=\d [a-z])|(?<=[a-z]{3})\.(?=\d\d?\/)/g, '. '],
  [/(?<=\$\d{1,3}), (?=\d{3}\b)|(?<=\b\d{1,3}), (?=\d{3}\.\d\d\b)/g, ','],
  [/(?<=\$\d{1,2})[ '](?=\d{3}\b(?![,/-]\d))|(?<=\d)'(?=\d{3}\b)/g, ','],
  [/(?<=\$[\d,]{1,8})(?:\. | \.)(?=\d\d$)/g, '.'],
  [/(?<=\d ?)[i1]bs?\b(?<=[\d ]ibs?| 1bs)/g, 'lbs'],
  [/\br[ -]?4[1il][0o] ?a?\b|\b410 ?-?a\b/g, 'r410a'],
  [/\br[ -]?454 ?b?\b|\b454 ?b\b/g, 'r454b'],
  [/\br[ -](?=(?:22|32)\b)/g, 'r'],
  [/\ba\/c\b|\ba\.c\b\.?/g, 'ac'],
  [/\bw\/o\b/g, 'without'],
  [/\bw\/ ?/g, 'with '],
  [/\br ?[&/+] ?r\b|\bc\/o\b|\brepl?\b\.|\b(?:repl|rplc|rpl)\b/g, 'replace'],
  [/\bmtr\b\.?/g, 'motor'],
  [/(?<=\d\.\d\d)[tnx*]$/g, ''],
  [/(?<=^\d{1,3}|total:? \d{1,3}) (?=\d{3},\d\d$)|(?<=total:? \d{1,3}) (?=\d{3}\.\d\d$)/g, ''],
  [/\bamt\b\.?/g, 'amount'],
  [/\bctrl\b/g, 'control'],
  [/\bbrd\b/g, 'board'],
  [/\binstl?\b\.?/g, 'install'],
  [/\b(?:chkd?|ckd?)\b\.?/g, 'checked'],
  [/\brec(?:'d|m)?\b\.?(?= (?:replac|new|clean|a\b))/g, 'recommend'],
  [/(?<=^|\s|\$)\.(?=\d\d$)/g, '0.'],
  [/\blabour\b/g, 'labor'],
  [
    /(?<=\b(?:cond|evap|comp|press|var|exp|temp|approx|incl|est|no|lb|hrs?|ft|qty|mr|mrs|ms|inc|co|mo|yr|ea))\.(?= [^$])|(?<=\blbs)\.(?= (?:of|r\d|at|x|low|@|freon|puron|refrigerant)\b| r\d| @)/g,
    '',
  ],
];

/** The one spelling that the rest of the reader sees: lower case, with slips and shorthand undone. */
export function plainText(written: string): string {
  let text = written.normalize('NFKC').toLowerCase();
  for (const [pattern, rewrite] of REWRITES) {
    text = text.replace(pattern, typeof rewrite === 'string' ? () => rewrite : rewrite);
  }
  const mended = text
    .replace(/[a-z015]{3,}/g, mendWord)
    .replace(/[a-z]{9,}/g, (word) => word.replace(RUN_TOGETHER, ' $1 ').trim())
    .replace(/ {2,}/g, ' ')
    .replace(/ ?\t[\t ]*/g, '\t')
    .trim();
  return withNounLast(mended);
}
