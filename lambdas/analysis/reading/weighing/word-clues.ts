import { cuesIn } from './cues.ts';
import type { Clue } from './guess.ts';

const TOKEN = /\$?\d(?:[\d,.]{0,14}\d)?[a-z]{0,4}|[a-z]+(?:'[a-z]{1,2})?|[\t?=(☐☑+%,;:<>@/-]/g;
const ENDING = /(?<=[a-z]{3})(?:ations?|ments?|ing|ed|es|s|e)$/;
const CLAUSE_END = new Set(['$', ';', 'but']);
const PHRASE_END = /[,;] |\$\d|\bbut\b/;
const NEAR = 4;
const FAR = 14;

/** Words without their endings. Any amount is "$" and any other number is "#". */
export function wordsIn(text: string): string[] {
  return (text.match(TOKEN) ?? []).map((token) => {
    if (/^\$|\.\d\d$/.test(token)) return '$';
    if (token === '\t') return '|';
    return /^\d/.test(token) ? token.replace(/[\d,.]+/, '#') : token.replace(ENDING, '');
  });
}

export function named(name: string, words: string[]): Clue[] {
  return [...new Set(words)].map((word) => `${name}=${word}`);
}

export function ofKind(kind: string, clues: Clue[]): Clue[] {
  return clues.map((clue) => `${kind}:${clue}`);
}

export function pairsOf(words: string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

/** The words on one side of something, given nearest first. */
function sideClues(side: string, words: string[]): Clue[] {
  const end = words.findIndex((word) => CLAUSE_END.has(word));
  const clause = words.slice(0, end < 0 ? FAR : Math.min(end + 1, FAR));
  const spoken = clause.filter((word) => /^[a-z]/.test(word));
  return [
    `${side}0=${words[0] ?? ''}`,
    `${side}1=${spoken[0] ?? ''}`,
    `${side}2=${spoken.slice(0, 2).join(' ')}`,
    ...named(`${side}Near`, spoken.slice(0, NEAR)),
    ...named(side, clause),
    ...named(`${side}Pair`, pairsOf(spoken.slice(0, NEAR + 2))),
  ];
}

/** The words before and after a stretch of a sentence. */
export function surroundings(text: string, { start, end }: { start: number; end: number }): Clue[] {
  const [before, after] = [text.slice(Math.max(0, start - 120), start), text.slice(end, end + 120)];
  return [
    ...sideClues('before', wordsIn(before).toReversed()),
    ...sideClues('after', wordsIn(after)),
    ...named('cueBefore', cuesIn(before.split(PHRASE_END).at(-1) ?? '')),
    ...named('cueAfter', cuesIn(after.split(PHRASE_END)[0] ?? '')),
  ];
}
