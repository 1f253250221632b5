// A boat has a heat exchanger and a gate has a limit switch. No list of other trades is ever whole.
import { paperTrouble } from '../doubts/doubt.ts';
import { isLive, type Findings } from '../doubts/findings.ts';
import type { Reason } from '../doubts/messages.ts';
import { tradeSignsIn } from '../doubts/other-trades.ts';
import { jobOf } from '../work/claims.ts';
import { chanceOfYes, type Clue, type Guess, type Weights } from './guess.ts';
import { named, pairsOf, wordsIn } from './word-clues.ts';

const OPENING_WORDS = 12;
/** How likely a document must be to be an HVAC quote, where the rules have no objection and where they have. */
const LEAST_OF_A_QUOTE = { unopposed: 0.5, opposed: 0.9 };
/** These rest on what the model cannot see, or on the want of any word of ours. */
const BEYOND_APPEAL = new Set<Reason>([
  'no_text',
  'foreign_currency',
  'building',
  'not_hvac',
  'only_a_part',
]);

/** Figures and punctuation show a writer's habits, not a trade. */
function spokenIn(text: string): string[] {
  return wordsIn(text).filter((word) => /[a-z]/.test(word));
}

function paperClues(findings: Findings): Clue[] {
  const { text, statements } = findings;
  const words = spokenIn(text);
  const mentions = statements.flatMap((each) => each.mentions);
  const ofWork = statements.filter((each) =>
    each.mentions.some((one) => jobOf(one) && isLive(one)),
  );
  const { home, shared, other } = tradeSignsIn(text);
  const steps = (name: string, count: number): Clue[] =>
    Array.from({ length: Math.min(count, 5) }, (_, step) => `${name}>${step}`);
  return [
    'paper',
    `rules=${paperTrouble(findings) ?? ''}`,
    `signs=${Math.min(home, 2)},${Math.min(shared, 4)},${Math.min(other, 2)}`,
    ...steps('home', home),
    ...steps('shared', shared),
    ...steps('other', other),
    ...named('word', words),
    ...named('pair', pairsOf(words)),
    ...named('opens', words.slice(0, OPENING_WORDS)),
    ...named(
      'ofWork',
      ofWork.flatMap((each) => spokenIn(each.text)),
    ),
    ...named(
      'names',
      mentions.map(({ thing }) =>
        thing.kind === 'unit' ? thing.unit : 'job' in thing ? thing.job : thing.label,
      ),
    ),
    ...named(
      'role',
      statements.flatMap(({ figures }) => figures.map(({ role }) => role)),
    ),
  ];
}

/** Whether this is a quote for the heating or cooling of a home. */
export function paperGuesses(findings: Findings): Guess<boolean>[] {
  return [
    { value: true, grounds: [] },
    { value: false, grounds: [[paperClues(findings)]] },
  ];
}

/** Why the document is not taken for an HVAC quote. A stray word may mislead the rules, and a rare trade escape them. */
export function paperDoubt(
  byRules: Findings,
  read: Findings,
  weights: Weights,
): Reason | undefined {
  const objection = paperTrouble(read);
  if (objection && BEYOND_APPEAL.has(objection)) return objection;
  const chance = chanceOfYes(paperGuesses(byRules), weights);
  if (chance >= LEAST_OF_A_QUOTE[objection ? 'opposed' : 'unopposed']) return undefined;
  return objection ?? paperTrouble(byRules) ?? 'unsure_paper';
}
