import { phrases } from '../text/phrases.ts';

const ACCEPTING =
  "☑|accept(?:ed|s)?|approved?|select(?:ed|s)?|chos(?:e|en)|pick(?:ed)?|go(?:ing)? with|went with|authoriz[a-z]{1,3}|sold|booked|signed|(?:we|i)(?:'ll| will|'d) (?:take|do|like)|let'?s|go ahead|initialed|elects?|elected|ordered|taken|circled|confirmed|wants|decided|going ahead";

/** Kinds of wording, so that what is learned of one phrase carries over to its like. */
const CUES = Object.entries({
  supposed: phrases(
    "if|would|wd|could|might|may|should|unless|in case|otherwise|(?:you|it|that|we|i)'d|possibl[ey]|maybe",
  ),
  loose: phrases(
    'about|around|roughly|approx(?:imately)?|ballpark|near|typically|start(?:s|ing)?|budget|figure|up to|at least|north of|guess|probably|ish',
  ),
  past: phrases(
    'last (?:year|time|[a-z]{0,3}(?:summer|winter|spring|fall|month|visit))|ago|used to|earlier|previous(?:ly)?|prior|before|originally|original|back in|already|in 20[012]\\d|had been|history',
  ),
  future: phrases(
    'next (?:year|spring|summer|fall|winter|season|visit|time)|later|eventually|some day|future|down the (?:road|line)|soon|planning|when the time|for now|watch|monitor|keep an eye',
  ),
  others: phrases(
    'neighbou?rs?|brother|sister|friend|buddy|cousin|boss|(?:other|another|big|last|first) (?:company|companies|guys?|outfits?|shops?|contractors?|bid|quote)|competitors?|elsewhere|online|amazon|google|reddit|internet',
  ),
  comparison: phrases(
    'reference|comparison|compared?|normally|usually|regular(?:ly)?|reg|list|retail|value|worth|msrp|versus|vs|separately|on its own|by itself',
  ),
  corrected: phrases(
    'correct(?:ed|ion)?|sorry|typo|revised?|updated?|instead|now|new (?:price|total)|should (?:read|be|have)|actually|final|honor|make it|call it|meet you|best i can|come down|can do|deal|agreed|settled',
  ),
  accepted: phrases(
    `(?<!(?:not|no|your|cards?|to|please|once|when|if) )(?:${ACCEPTING})(?! (?:credit|copy|proposal|contract|cards?|checks?|one|a|an))`,
  ),
  invited: phrases(
    'let (?:us|me) know|(?:circle|check|pick|choose|select|initial|mark) (?:one|an?|your)|your (?:pick|choice|call)|up to you|think (?:it|about)|to accept|which(?:ever)? (?:one|you)|no (?:option|decision)|pending|awaiting|undecided',
  ),
  agreed: phrases('yes|yep|yeah|deal|sounds good|it is|book it|do it'),
  refused: phrases(
    "☐|declin[a-z]{1,3}|reject(?:ed)?|refused|passed|dismissed|crossed out|void(?:ed)?|skip(?:ped)?|not (?:selected|approved|accepted|taken|included|needed|chosen)|no thanks|don'?t|ignore|disregard|removed|waiv[a-z]{1,3}|deferred",
  ),
  choice: phrases(
    'or|either|options?|choices?|choose|alternat[a-z]{1,5}|which|prefer|upgrade|good|better|best|tiers?|ways|bids',
  ),
  whole: phrases(
    'installed|put in|all in|altogether|together|both|everything|complete|out the door|turn key|(?:parts?|materials?) (?:and|&|\\+) labor|labor (?:and|&|\\+) (?:parts?|materials?)|with (?:labor|tax|install)|flat|whole',
  ),
  payment: phrases(
    'deposit|down|balance|draw|half|third|remaining|rest|signing|completion|to (?:order|start|hold|schedule)',
  ),
  outsideMoney: phrases(
    'rebates?|incentives?|tax credit|utility|mail(?:s|ed)?|cash back|net|effective|claim|reimburs[a-z]{1,5}',
  ),
  sound: phrases(
    'ok|okay|good|fine|normal|pass(?:ed|es)?|in (?:spec|range)|within|healthy|sound|tested|checked|inspected|works|working|no (?:leaks?|cracks?)|ruled out|survived|innocent',
  ),
  stays: phrases(
    'stays?|staying|remains?|keep(?:ing)?|kept|re us(?:e|ed|ing)|existing|current|present|untouched|as is|leave|your',
  ),
  added: phrases(
    'plus|adds?|added|adding|additional|further|extra|on top|another|also|as well|along with|then there|separate|not counting|more',
  ),
  inside: phrases(
    'includ[a-z]{1,3}|incl|part of|of (?:that|which)|already|built in|covers|reflects|figured in|in (?:that|there)|no extra|breaks? down|being',
  ),
  free: phrases(
    'waiv[a-z]{1,3}|no charge|n/c|free|on (?:us|me|the house)|drop|thr[eo]wn? in|nothing',
  ),
  lowered: phrases(
    'less|minus|off|knock(?:ed)?|discount(?:ed)?|coupon|promo[a-z]{0,6}|savings|credit',
  ),
  owed: phrases(
    'owed?|due|pay(?:able)?|your (?:price|cost|share|part|total)|to you|charged?|amount|bill|net|sum|comes? to|makes|brings',
  ),
  several: phrases(
    'both|(?:two|three|2|3) (?:things|problems|issues|repairs|items|parts|jobs)|all three|while (?:we|i|he|there)|also|as well|too',
  ),
  thread: phrases('wrote:|subject: re|original message'),
  warranty: phrases('warrant[a-z]{1,4}|guarantee[ds]?|lifetime|coverage|covered'),
  negated: phrases("no|not|never|without|nothing|[a-z]{2,6}n't|dont|wont|doesnt|isnt"),
});

export function cuesIn(text: string): string[] {
  return CUES.flatMap(([name, pattern]) => (pattern.test(text) ? [name] : []));
}
