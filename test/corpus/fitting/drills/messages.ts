// Drills in running text: what was done in sentences, and a price that is haggled, corrected or picked.
import type { Sale } from './sale.ts';

/** "@" is a part. */
export const DONE_TO_A_PART =
  'We replaced the @.|I put in a new @.|The @ was bad, so I changed it.|The @ had failed. We replaced it.|Found the @ shot and swapped it out.|Installed a new @.|You now have a new @.|The @ tested weak and you agreed to a new one.|@ was burnt, put a new one in.|He changed the @.|The @ is no good. Replaced with new.|We will replace the @.';
export const AND_THEN =
  'Also|While we were there,|Second,|After that|Once it was running,|On the same visit|And|Then|As well,|';

const ONE_PRICE =
  'That comes to #.|# for everything.|Our charge for all of this is #.|The bill is #.|# all in.|It was # with labor.|Please remit #.|One price, #.|I need # for it.';
const AGREED = 'Deal|Ok go ahead|Thanks, that works|Alright|Yes please|Done';

type Talk = (sale: Sale) => string[];

function say({ pick, money }: Sale, choices: string, ...amounts: number[]): string {
  const left = [...amounts];
  return pick(choices).replace(/#/g, () => money(left.shift()!));
}

const priced = (s: Sale, dollars = s.total) => say(s, ONE_PRICE, dollars);

export const TALKS: Talk[] = [
  (s) => [priced(s)],
  (s) => [priced(s)],
  (s) => [priced(s)],
  (s) => [
    priced(s, s.total + s.a),
    say(
      s,
      'Any wiggle room?|That is more than I have|Can you do any better?|The other company was lower',
    ),
    say(
      s,
      "I'll go #|Best I can do is #|Make it #|I can come down to #|For you, #|# and that's my floor",
      s.total,
    ),
    say(s, AGREED),
  ],
  (s) => [
    priced(s, s.total + s.a),
    say(s, 'Would you take #?|# if I pay today?|Could you do #', s.total),
    say(s, "# it is|Alright #|Ok, # works|We'll honor the #", s.total),
  ],
  (s) => [
    priced(s),
    say(s, 'Would you take #?|The other bid is #|I was hoping for #', s.total - s.a),
    say(s, "Sorry, my number stays at #|I can't. # is firm|No, it has to be #|# stands", s.total),
  ],
  (s) => {
    const wrong = s.total + s.a * Number(s.pick('1|-1'));
    return [
      priced(s, wrong),
      say(
        s,
        'Sorry, typo. It is #, not #|Correction: # and not #|My mistake, # is right. Ignore the #',
        s.total,
        wrong,
      ),
    ];
  },
  (s) => [
    say(
      s,
      'The book says #.|Normally this runs #.|Most shops get #.|I quoted # on the phone.|List is #.',
      s.total + s.a,
    ),
    say(s, "I'm doing it for #.|I only charged #.|Your price is #.|Call it #.", s.total),
  ],
  (s) => [
    priced(s),
    say(
      s,
      'My neighbor paid # for the same.|A whole new system would be #.|Another company wanted #.|Last year we spent # on it.|They approved us for # of credit.',
      s.total + s.a * Number(s.pick('1|3|12')),
    ),
  ],
  (s) => [
    say(
      s,
      'Of the # we agreed on you have sent #, which leaves #.|The job is #. We have your # deposit, so # is open.',
      s.total,
      s.a,
      s.total - s.a,
    ),
  ],
  (s) => [
    say(
      s,
      'Parts were # and my labor came to #.|# for materials and # to put it in.|# plus the # service call.',
      s.total - s.a * 2,
      s.a * 2,
    ),
  ],
  (s) => [
    say(
      s,
      "Part is # and labor is #|# for the part and # labor|The part runs # and I'd charge you # to put it in.|Equipment #, my labor #.|Materials come to #. My time is #.|That is #, plus # for the trip.",
      s.total - s.a * 2,
      s.a * 2,
    ),
  ],
  (s) => [
    say(
      s,
      'Service call #, part #, labor #|# to come out, # for the part and # to install it.|The trip is #. Parts are # and labor another #.',
      s.b,
      s.total - s.a * 2 - s.b,
      s.a * 2,
    ),
  ],
  (s) => [
    priced(s),
    say(
      s,
      'A surge protector is another # if you want it.|The # service call is waived.|We could add a filter cabinet for #, up to you.|I will need # up front.|Kindly remit # with a signed copy.|The plan is # a year if you ever want it.',
      s.a,
    ),
  ],
  (s) => {
    const percent = Number(s.pick('5|10|15|20'));
    const list = Math.round(s.total / (1 - percent / 100));
    const lowered = `As a member you save ${percent}%, bringing your cost to #.|With ${percent}% off for seniors that is #.|Less ${percent}% for cash makes it #.`;
    return [say(s, 'The standard rate is #.|It comes to #.', list), say(s, lowered, s.total)];
  },
  (s) => [
    say(
      s,
      'It is # after a # discount.|# with the # coupon already off.|#. That is with the # discount already taken off.|#, and that includes the # permit.|Your cost is #, of which # is labor.|# total. You saved #.',
      s.total,
      s.a,
    ),
  ],
];

const GRADES = [
  'Bronze,Silver,Gold',
  'Plan A,Plan B,Plan C',
  'Goodman,Rheem,Trane',
  'Payne,Bryant,Carrier',
  'single stage,two stage,variable speed',
  'standard,upgraded,premium',
];

/** Three prices for one job, of which the reply picks one or none. */
export function choice(s: Sale): string[] {
  const grades = s.pick(GRADES.join('|')).split(',');
  const picked = Number(s.pick('0|0|1|1|2'));
  const offers = grades.map((grade, at) =>
    say(s, `${grade} is #.|${grade} - #|The ${grade} comes to #.`, s.total + (at - picked) * s.a),
  );
  const isOpen = picked === 0 && s.pick('open|open|picked') === 'open';
  const reply = isOpen
    ? s.pick('Let me know which you like.|We are talking it over.|Call with your pick.|')
    : s
        .pick(
          "@ it is|The @, please.|Let's go @|Do the @|We want the @.|We talked it over, @ for us|Put us down for the @",
        )
        .replace('@', grades[picked]!);
  return [...offers, '', reply];
}
