import type { Cents } from '../../../../shared/money.ts';
import type { Statement } from '../statements.ts';
import { withAsides } from './asides.ts';
import { entriesOf } from './entries.ts';
import { agree, sumOf, withRole, type Entry } from './entry.ts';

/** Every way of counting this many lines is tried, so it must stay small. */
const MOST_LINES_IN_QUESTION = 12;

/** What the lines would have to come to, for the known total or else for each sum that is printed. */
function targetsOf(taken: Entry[], known?: Cents): Cents[] {
  const [discount, tax] = [sumOf(withRole(taken, 'discount')), sumOf(withRole(taken, 'tax'))];
  const rebates = sumOf(withRole(taken, 'rebate'));
  const subtotals = withRole(taken, 'subtotal');
  const totals = known ? [{ cents: known }] : withRole(taken, 'total', 'grand').slice(0, 6);
  return [
    ...subtotals.slice(0, 6).flatMap(({ cents }) => [cents, cents + discount]),
    sumOf(subtotals),
    ...totals.flatMap(({ cents }) => [
      cents - tax + discount,
      cents - tax + discount + rebates,
      ...(subtotals.length > 0 ? [] : [cents, cents + discount, cents - tax]),
    ]),
  ].filter((cents) => cents > 0);
}

/** The fewest lines that must change sides for the rest to reach a printed sum, if there is only one such set. */
function misplacedLines(lines: Entry[], targets: Cents[]): Entry[] {
  const isTaken = ({ statement }: Entry): boolean => statement.standing === 'taken';
  const counted = sumOf(lines.filter(isTaken));
  let best: { moves: Entry[]; cost: number; tied: boolean } | undefined;
  for (let set = 0; set < 2 ** lines.length; set++) {
    let [sum, cost] = [counted, 0];
    lines.forEach((line, at) => {
      if (!(set & (1 << at))) return;
      sum += isTaken(line) ? -line.cents : line.cents;
      cost += isTaken(line) && line.statement.prose ? 1 : 3;
    });
    if (cost > (best?.cost ?? Infinity) || !targets.some((target) => Math.abs(target - sum) <= 2))
      continue;
    if (set === 0) return [];
    best = { moves: lines.filter((_, at) => set & (1 << at)), cost, tied: cost === best?.cost };
  }
  return best && !best.tied ? best.moves : [];
}

function asTaken(statement: Statement): Statement {
  const mentions = statement.mentions.map((mention) =>
    mention.mood === 'suggested' ? { ...mention, mood: 'asserted' as const } : mention,
  );
  return { ...statement, standing: 'taken', section: 'work', mentions };
}

/**
 * Lets the arithmetic settle which priced lines are in the deal: a "recommended" line that the
 * total counts is in, and a plain line that it leaves out is only on offer.
 */
export function reconciled(written: Statement[], known?: Cents): Statement[] {
  const statements = withAsides(written);
  const entries = entriesOf(statements);
  const taken = entries.filter(({ statement }) => statement.standing === 'taken');
  if (
    withRole(taken, 'item', 'price', 'subtotal', 'total', 'grand', 'balance', 'list').length === 0
  ) {
    return statements.map((statement) =>
      statement.standing === 'offered' ? asTaken(statement) : statement,
    );
  }
  const targets = targetsOf(taken, known);
  const lastSum = entries.findLastIndex(({ role }) =>
    ['subtotal', 'total', 'grand'].includes(role),
  );
  const [subtotal] = withRole(taken, 'subtotal');
  const firstLine = entries.findIndex(({ role }) => role === 'item');
  const above = entries.slice(
    0,
    subtotal && withRole(taken, 'subtotal').length === 1
      ? entries.indexOf(subtotal)
      : lastSum > firstLine
        ? lastSum
        : undefined,
  );
  const lines = withRole(above, 'item', 'price').filter(
    ({ cents, statement, role }) =>
      cents > 0 &&
      (statement.standing !== 'dropped' || statement.text.includes('☐')) &&
      (role === 'item' || statement.mentions.length > 0),
  );
  const repeatsSum = (line: Entry): boolean =>
    line.statement.mentions.length === 0 &&
    (line.cents === known ||
      (!line.statement.tabular &&
        withRole(taken, 'total', 'grand', 'balance').some(({ cents }) =>
          agree(cents, line.cents),
        )));
  const open = lines.filter((line) => !repeatsSum(line));
  if (targets.length === 0 || open.length > MOST_LINES_IN_QUESTION) return statements;
  const moves = misplacedLines(open, targets);
  const whole = moves.filter(
    ({ statement }) =>
      open.every((line) => line.statement !== statement || moves.includes(line)) &&
      statement.figures.every(({ role }) =>
        ['item', 'price', 'rate', 'member', 'other'].includes(role),
      ),
  );
  const moved = new Set(whole.flatMap(({ statement }) => [statement, statement.title]));
  return statements.map((statement) => {
    if (!moved.has(statement)) return statement;
    return statement.standing === 'taken'
      ? { ...statement, standing: 'offered' }
      : asTaken(statement);
  });
}
