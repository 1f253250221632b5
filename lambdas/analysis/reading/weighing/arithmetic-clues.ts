import type { Cents } from '../../../../shared/money.ts';
import type { Clue } from './guess.ts';
import type { PrintedNumber } from './printed-numbers.ts';

const NEAR = 7;
const LONGEST_RUN = 20;
/** The usual deposits, and what they or a discount leave. */
const SHARES = [0.1, 0.25, 0.3, 0.3333, 0.5, 0.85, 0.9, 0.95, 0.97];
const LEAST_PAYMENT: Cents = 10_000;
const MOST_PAYMENTS = 4;
const TAKEN_OFF = new Set(['discount', 'savings', 'rebate', 'deposit']);
const ADDED = new Set(['item', 'price', 'tax', 'number', 'group', 'surcharge', 'previous']);

/** How each amount follows from the others, or goes into one. */
export function arithmeticClues(numbers: PrintedNumber[]): Map<Cents, Set<Clue>> {
  const clues = new Map<Cents, Set<Clue>>();
  const note = ({ cents }: PrintedNumber, ...found: Clue[]): void => {
    clues.set(cents, new Set([...(clues.get(cents) ?? []), ...found]));
  };
  const printed = numbers.filter(({ cents }) => cents > 0);

  printed.forEach((last, at) => {
    const above = printed.slice(Math.max(0, at - NEAR), at);
    above.forEach((first, index) => {
      for (const second of above.slice(index + 1)) {
        const roles = `${first.role},${second.role}`;
        if (first.cents + second.cents === last.cents) {
          note(last, 'isSum', `sumOf=${roles}`, `sumWith=${second.role}`);
          note(first, `raisedBy=${second.role}`, `raisedTo=${last.role}`);
          note(second, 'isTerm');
        } else if (first.cents - second.cents === last.cents) {
          note(last, 'isRest', `restOf=${roles}`, `restAfter=${second.role}`);
          note(first, `lessenedBy=${second.role}`, `lessenedTo=${last.role}`);
          note(second, 'isTakenOff');
        }
      }
    });

    for (const whole of last.role === 'number' ? [] : printed) {
      const share = SHARES.find((each) => Math.abs(whole.cents * each - last.cents) <= 100);
      if (!share || last.cents < LEAST_PAYMENT) continue;
      note(whole, `hasShare=${share}`, `hasShareAs=${last.role}`);
      note(last, `isShare=${share}`, `isShareOf=${whole.role}`);
    }

    const later = printed.slice(at + 1, at + 1 + NEAR);
    later.forEach((first, index) => {
      let paid = first.cents;
      for (const next of later.slice(index + 1, index + MOST_PAYMENTS)) {
        paid += next.cents;
        if (paid !== last.cents) continue;
        note(last, 'isSplit', `splitInto=${first.role},${next.role}`);
        for (const each of later.slice(index, later.indexOf(next) + 1))
          note(each, `splitFrom=${last.role}`);
      }
    });

    const terms: PrintedNumber[] = [];
    let running = 0;
    for (const term of printed.slice(Math.max(0, at - LONGEST_RUN), at).toReversed()) {
      const isOff = term.negative || TAKEN_OFF.has(term.role);
      const closes = !isOff && running + term.cents === last.cents;
      if (closes && terms.length > 1) {
        const roles = terms.map(({ role }) => role);
        note(last, 'closesRun', ...roles.map((role) => `runHas=${role}`));
        note(term, ...roles.map((role) => `opensRunWith=${role}`));
        for (const each of terms) note(each, 'isTerm');
        break;
      }
      if (!isOff && (!ADDED.has(term.role) || term.role === 'number')) continue;
      terms.push(term);
      running += isOff ? -term.cents : term.cents;
    }
  });
  return clues;
}
