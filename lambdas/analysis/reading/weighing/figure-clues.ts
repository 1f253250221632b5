import type { Cents } from '../../../../shared/money.ts';
import { isLive, type Findings } from '../doubts/findings.ts';
import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import { countWords } from '../text/phrases.ts';
import { jobOf } from '../work/claims.ts';
import type { Mention } from '../work/mentions.ts';
import { dearPriceOf } from '../work/usual-prices.ts';
import { columnClues } from './column-clues.ts';
import { cluesWhere, stepOf, type Clue } from './guess.ts';
import { meaningOf } from './meaning.ts';
import { mailAt } from './mail-thread.ts';
import { printedNumbers, type PrintedNumber } from './printed-numbers.ts';
import { statementClues } from './statement-clues.ts';
import { named, surroundings } from './word-clues.ts';

/** How an amount compares with the usual price of the things that are named. */
export function fitClues(cents: Cents, mentions: Mention[], where: string): Clue[] {
  const fits = mentions.filter(isLive).flatMap((mention) => {
    const [job, { thing, action }] = [jobOf(mention), mention];
    if (thing.kind === 'unit') return [`unit,${action},${stepOf(cents / 100)}`];
    return job && job !== 'ductwork' ? [`${action},${stepOf(cents / dearPriceOf([{ job }]))}`] : [];
  });
  return named(`${where}Fit`, fits);
}

/** A figure a little off its neighbour is that price rounded, lowered or raised. */
function nearClues(side: string, own: PrintedNumber, other?: PrintedNumber): Clue[] {
  const step = other ? stepOf(own.cents / other.cents, 5) : Infinity;
  if (!other || other.cents === own.cents || Math.abs(step) > 2) return [];
  const way = `${side}=${own.cents < other.cents ? 'less' : 'more'},${Math.abs(step)}`;
  const isRound = ({ cents }: PrintedNumber): boolean =>
    cents % (cents > 200_000 ? 10_000 : 2500) === 0;
  return [
    way,
    `${way},${isRound(own)},${isRound(other)}`,
    `${way},${own.role},${other.role}`,
    `${way},${own.statement === other.statement ? 'beside' : own.statement.prose}`,
  ];
}

function cluesOf(number: PrintedNumber, statements: Statement[]): Clue[] {
  const { role, statement, place, start, end, ranged, negative } = number;
  const { text, standing, section, prose, mentions } = statement;
  const money = printedNumbers(statements).filter(
    (each) => each.role !== 'number' || each === number,
  );
  const at = money.indexOf(number);
  const [previous, next] = [money[at - 1], money[at + 1]];
  const all = printedNumbers(statements);
  const [above, below] = [-1, 1].map((way) => all[all.indexOf(number) + way]);
  const label = countWords(text) === 0 ? (statements[place - 1]?.text ?? '') : '';
  const before = label ? `${label}\t` : '';
  const sizeOf = (other?: PrintedNumber): string =>
    other ? `${other.role}${Math.max(-3, Math.min(3, stepOf(other.cents / number.cents)))}` : '';
  const words = surroundings(before + text, {
    start: before.length + start,
    end: before.length + end,
  });
  return [
    `role=${role}`,
    `role=${role},${standing}`,
    `role=${role},${section}`,
    `role=${role},${prose ? 'prose' : 'row'}`,
    `means=${meaningOf(number)},${prose}`,
    `means=${meaningOf(number)},${role}`,
    ...nearClues('nearAbove', number, above),
    ...nearClues('nearBelow', number, below),
    `previous=${sizeOf(previous)}`,
    `next=${sizeOf(next)}`,
    `roles=${role},${next?.role ?? ''}`,
    `rolesUp=${role},${previous?.role ?? ''}`,
    ...cluesWhere({
      ranged,
      negative,
      year: /^(?:19|20)\d\d$/.test(text.slice(start, end)) && number.cents % 2500 !== 0,
      oddNumber: role === 'number' && number.cents % 500 !== 0,
      signed: text.slice(start, end).includes('$'),
      endsItsLine: next?.statement !== statement,
      opensItsLine: previous?.statement !== statement,
    }),
    ...named(
      'names',
      (statement.title?.mentions ?? mentions).flatMap(({ thing, action, mood }) => [
        `${thing.kind},${action}`,
        `${thing.kind},${mood}`,
        ...(thing.kind === 'extra' || thing.kind === 'outside' ? [thing.label] : []),
      ]),
    ),
    ...words,
    ...words.filter((clue) => clue.startsWith('cue')).map((clue) => `${clue},${role}`),
    ...named(
      'namesAbove',
      (statements[place - 1]?.mentions ?? []).map(({ thing, action }) => `${thing.kind},${action}`),
    ),
    `mail=${mailAt(statements, place)}`,
    ...statementClues(statements, place),
    ...columnClues(number, statements),
    ...fitClues(number.cents, (statement.title ?? statement).mentions, 'line'),
  ];
}

const cluesByNumber = oncePer((statements: Statement[]) =>
  oncePer((number: PrintedNumber) => cluesOf(number, statements)),
);

/** What one printed number's own place says of it. */
export function figureClues(number: PrintedNumber, { statements }: Findings): Clue[] {
  return cluesByNumber(statements)(number);
}
