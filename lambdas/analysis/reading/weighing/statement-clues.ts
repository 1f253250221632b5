import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import { countWords } from '../text/phrases.ts';
import { cuesIn } from './cues.ts';
import { cluesWhere, type Clue } from './guess.ts';
import { named, wordsIn } from './word-clues.ts';

const HEADING_REACH = 8;
const LONGEST_HEADING = 6;

const wordingOf = oncePer(({ text }: Statement) => ({ words: wordsIn(text), cues: cuesIn(text) }));

function headingOver(statements: Statement[], place: number): Statement | undefined {
  return statements
    .slice(Math.max(0, place - HEADING_REACH), place)
    .findLast(
      ({ text, figures, row }) =>
        figures.length === 0 &&
        countWords(text) <= LONGEST_HEADING &&
        (row.afterGap || text.endsWith(':')),
    );
}

/** What holds for everything in a sentence: its kind, its words, and those around it. */
export function statementClues(statements: Statement[], place: number): Clue[] {
  const [above, own, below] = [statements[place - 1], statements[place], statements[place + 1]];
  if (!own) return [];
  const { text, section, standing, prose, tabular, figures } = own;
  const { words, cues } = wordingOf(own);
  const spoken = words.filter((word) => /^[a-z]/.test(word));
  return [
    `section=${section}`,
    `standing=${standing}`,
    `figures=${Math.min(figures.length, 4)}`,
    `length=${Math.round(Math.log2(spoken.length + 1))}`,
    `opens=${words[0] ?? ''}`,
    ...cluesWhere({ prose, tabular, cells: text.includes('\t') }),
    ...cluesWhere({ quoted: own.row.evidence.text.startsWith('>') }),
    ...named('cue', cues),
    ...named('cueAbove', above ? wordingOf(above).cues : []),
    ...named('cueBelow', below ? wordingOf(below).cues : []),
    ...named('line', words.slice(0, 40)),
    ...named('above', wordsIn(above?.text.slice(-60) ?? '').slice(-5)),
    ...named('below', wordsIn(below?.text.slice(0, 60) ?? '').slice(0, 5)),
    ...named('heading', wordsIn(headingOver(statements, place)?.text ?? '')),
  ];
}

export function opensParagraph(statements: Statement[], place: number): boolean {
  const row = statements[place]?.row;
  return !!row?.afterGap && row !== statements[place - 1]?.row;
}
