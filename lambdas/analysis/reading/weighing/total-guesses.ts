import type { Cents } from '../../../../shared/money.ts';
import { isInstall, jobsOf, type Findings } from '../doubts/findings.ts';
import type { Reason } from '../doubts/messages.ts';
import { dearPriceOf } from '../work/usual-prices.ts';
import { arithmeticClues } from './arithmetic-clues.ts';
import { cluesWhere, NONE, stepOf, type Clue, type Guess } from './guess.ts';
import { printedNumbers, type PrintedNumber } from './printed-numbers.ts';
import { termsOfTotal } from './terms-of-total.ts';
import { sumOf, withRole } from '../money/entry.ts';
import { choiceClues } from './choice-clues.ts';
import { figureClues, fitClues } from './figure-clues.ts';
import { gistOf, rivalClues } from './rival-clues.ts';
import { stepClues } from './step-clues.ts';
import { named } from './word-clues.ts';

const SUMS = new Set(['total', 'grand']);

/** How an amount compares with the other figures, and with what the work would cost. */
function sizeClues(cents: Cents, all: PrintedNumber[], findings: Findings): Clue[] {
  const money = all.filter(({ role }) => role !== 'number');
  const amounts = [...new Set(money.map((each) => each.cents))];
  const others = money.filter((each) => each.cents !== cents);
  const jobs = jobsOf(findings);
  const fit = jobs.some(isInstall)
    ? `install,${stepOf(cents / 100)}`
    : `repair,${jobs.length > 0 ? stepOf(cents / dearPriceOf(jobs.map((job) => ({ job })))) : ''}`;
  const options = (findings.choice?.options ?? []).map(
    ({ offer }) => offer.price.total?.value ?? 0,
  );
  const own = named(
    '',
    money.filter((each) => each.cents === cents).map(({ role }) => role),
  );
  return [
    `fit=${fit}`,
    `size=${stepOf(cents / 100)}`,
    `larger=${Math.min(amounts.filter((other) => other > cents).length, 4)}`,
    `ofLargest=${stepOf(cents / Math.max(cents, ...amounts), 2)}`,
    `printed=${Math.min(all.filter((each) => each.cents === cents).length, 3)}`,
    ...own.map((role) => `printedAs${role}`),
    ...named(
      'rival',
      others
        .filter((each) => each.cents > cents / 2 && each.statement.standing === 'taken')
        .map((each) => `${each.role},${each.cents > cents ? 'over' : 'under'}`),
    ),
    ...cluesWhere({
      onlyAmount: others.length === 0,
      underAnotherTotal: others.some(({ role }) => SUMS.has(role)),
      option: options.includes(cents),
      cheapestOption: Math.min(...options) === cents,
      noOption: options.length > 0 && !options.includes(cents),
    }),
  ];
}

/** What the lines come to, where there are several or one that we multiplied out. */
function sumOfLines({ offer: { entries } }: Findings): Cents {
  const lines = withRole(entries, 'item', 'price').filter(({ ranged }) => !ranged);
  if (lines.length < 2 && !lines[0]?.computed) return 0;
  const sum = sumOf(lines) + sumOf(withRole(entries, 'tax')) - sumOf(withRole(entries, 'discount'));
  return Math.max(sum, 0);
}

/** Each amount as the total. */
export function totalGuesses(findings: Findings, reason?: Reason): Guess<Cents | undefined>[] {
  const { total, proven } = findings.offer.price;
  const numbers = printedNumbers(findings.statements);
  const arithmetic = arithmeticClues(numbers);
  const steps = stepClues(findings.statements);
  const gist = gistOf(findings.statements);
  const plain = numbers.filter(({ role }) => role !== 'subtotal');
  const largest = Math.max(...numbers.map(({ role, cents }) => (role === 'number' ? 0 : cents)));
  const firm = numbers.filter(({ ranged, role }) => !ranged && role !== 'monthly');
  const ofLines = sumOfLines(findings);
  const state = reason ?? 'sure';
  const kind = findings.choice ? 'option' : proven ? 'proven' : 'unproven';
  const amounts = new Set([total?.value ?? 0, ...firm.map(({ cents }) => cents), ofLines]);
  amounts.delete(0);

  const guesses = [...amounts].map((cents): Guess<Cents> => {
    const sightings = numbers
      .filter((each) => each.cents === cents)
      .map((each) => figureClues(each, findings));
    const byRules =
      cents === total?.value
        ? ['rules', `rules=${state}`, `rules=${kind}`, `rules=${kind},${state}`]
        : [];
    const whole = [
      ...byRules,
      ...sizeClues(cents, numbers, findings),
      ...rivalClues(cents, numbers, gist),
      ...choiceClues(cents, findings.statements),
      ...fitClues(
        cents,
        findings.offer.claims.map(({ mention }) => mention),
        'work',
      ),
      ...cluesWhere({
        sumOfLines: cents === ofLines,
        hasTerms: cents >= largest / 2 && termsOfTotal(plain, cents).size > 1,
      }),
      ...(arithmetic.get(cents) ?? []),
      ...(steps.get(cents) ?? []),
    ];
    return {
      value: cents,
      grounds: [
        [whole],
        sightings.length > 0
          ? sightings
          : [
              [
                'ourSum',
                ...named('ourSum', gist.cues),
                ...named(
                  'ourSumOf',
                  numbers.map(({ role }) => role),
                ),
              ],
            ],
      ],
    };
  });
  return [...guesses, NONE];
}
