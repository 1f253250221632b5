// What sets one of several like prices apart: its own words, and a reply that names it.
import type { Cents } from '../../../../shared/money.ts';
import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import { cellsInColumn } from './column-clues.ts';
import { cuesIn } from './cues.ts';
import { cluesWhere, type Clue } from './guess.ts';
import { printedNumbers, type PrintedNumber } from './printed-numbers.ts';
import { shapeOf } from './rival-clues.ts';
import { opensParagraph } from './statement-clues.ts';
import { named } from './word-clues.ts';

/** The words that go with one price. */
interface Block {
  cents: Cents;
  words: Set<string>;
  /** Its first words, which may be its name. */
  name: string[];
  cues: Set<string>;
  places: number[];
}

const ALIKE = 3.2;
const MOST_RIVALS = 5;
const LONGEST_BLOCK = 8;
const WORD = /[a-z]+|\d+(?:[.,]\d+)*|[☑☐*<>]/g;
const PICKS =
  /☑|\b(?:accept|approv|select|cho[oi]?[sc]e|pick|go(?:ing)? with|went with|authoriz|sold|book|sign|want|(?:'ll|will|let'?s|please) (?:take|do|go)|do the|go ahead|proceed|decid|order|circled|initial|ok'?d|schedul|like)[a-z]{0,5}/g;
const COMMON = new Set(
  'the and for with to of in on is it we you your our that this at or be'.split(' '),
);

function rawWords(text: string): string[] {
  return (text.replace(/(?<=\d),(?=\d)|\.00\b/g, '').match(WORD) ?? []).filter(
    (word) => !COMMON.has(word),
  );
}

/** From the paragraph's start or the rival above, down to the price, and on to the paragraph's end if the price heads it. */
function placesAround(
  { place }: PrintedNumber,
  rivals: PrintedNumber[],
  statements: Statement[],
): number[] {
  const opens = (at: number): boolean => opensParagraph(statements, at);
  const isRival = (at: number): boolean => rivals.some((each) => each.place === at);
  let [first, last] = [place, place];
  while (first > Math.max(0, place - LONGEST_BLOCK) && !opens(first) && !isRival(first - 1))
    first--;
  while (
    last < Math.min(statements.length - 1, place + LONGEST_BLOCK) &&
    !opens(last + 1) &&
    !isRival(last + 1)
  )
    last++;
  const sharesParagraph =
    (!opens(first) && isRival(first - 1)) || (!opens(last + 1) && isRival(last + 1));
  return sharesParagraph
    ? [place]
    : Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

function blockOf(number: PrintedNumber, rivals: PrintedNumber[], statements: Statement[]): Block {
  const { cents, statement, place, start, end } = number;
  const beside = rivals.filter((each) => each.place === place);
  const places = beside.length > 0 ? [place] : placesAround(number, rivals, statements);
  const from = beside.findLast((each) => each.start < start)?.end ?? 0;
  const { over, under } = cellsInColumn(number, statements);
  const texts =
    beside.length === 0
      ? places.map((at) => statements[at]?.text ?? '')
      : [...over, statement.text.slice(from, end), ...under];
  const words = texts.flatMap(rawWords);
  return {
    cents,
    places,
    words: new Set(words),
    name: words.slice(0, 3),
    cues: new Set(texts.flatMap(cuesIn)),
  };
}

/** The words just around each one that picks something. */
const picksIn = oncePer((statements: Statement[]) =>
  statements.flatMap(({ text }, place) =>
    [...text.matchAll(PICKS)].map(({ 0: verb, index }) => ({
      place,
      verb: verb.slice(0, 6),
      words: [
        ...rawWords(text.slice(Math.max(0, index - 24), index)).slice(-2),
        ...rawWords(text.slice(index + verb.length).split(/☐|\bnot\b|\bbut\b/)[0] ?? '').slice(
          0,
          5,
        ),
      ],
    })),
  ),
);

/** "We'll take the Bosch" has a word of this block, and of no rival's. */
function echoesOf(block: Block, blocks: Block[], statements: Statement[]): Clue[] {
  const rivals = blocks.filter((each) => each !== block);
  const isOwn = (word: string): boolean =>
    (block.name.includes(word) && rivals.every(({ name }) => !name.includes(word))) ||
    (word.length > 1 && block.words.has(word) && rivals.every(({ words }) => !words.has(word)));
  return picksIn(statements).flatMap(({ place, verb, words }) => {
    const word = words.find(isOwn);
    if (!word || blocks.some(({ places }) => places.includes(place))) return [];
    const kind = block.name.includes(word) ? 'name' : /\d/.test(word) ? 'number' : 'word';
    const side = place > (block.places[0] ?? 0) ? 'below' : 'above';
    return ['', `=${kind},${side}`, `By=${verb}`, ...(word === 'a' ? ['=a'] : [])];
  });
}

/** How an amount differs from the others that are set out as it is. */
export function choiceClues(cents: Cents, statements: Statement[]): Clue[] {
  const all = printedNumbers(statements);
  const isRivalOf = (own: PrintedNumber) => (each: PrintedNumber) =>
    each.cents !== cents &&
    Math.max(each.cents / cents, cents / each.cents) < ALIKE &&
    (own.place === each.place ? own.role === each.role : shapeOf(own) === shapeOf(each));
  const own = all.find((each) => each.cents === cents && all.some(isRivalOf(each)));
  const rivals = own ? all.filter(isRivalOf(own)) : [];
  if (!own || rivals.length > MOST_RIVALS) return [];

  const offers = [own, ...rivals];
  const blocks = offers.map((each) =>
    blockOf(
      each,
      offers.filter((other) => other !== each),
      statements,
    ),
  );
  const [mine, ...theirs] = blocks;
  if (!mine) return [];
  const differences = (part: 'words' | 'cues'): Clue[] => [
    ...named(
      `only${part}`,
      [...mine[part]].filter(
        (word) => !/\d/.test(word) && theirs.every((each) => !each[part].has(word)),
      ),
    ),
    ...named(
      `lacks${part}`,
      [...(theirs[0]?.[part] ?? [])].filter(
        (word) => !mine[part].has(word) && theirs.every((each) => each[part].has(word)),
      ),
    ),
  ];
  const echoes = echoesOf(mine, blocks, statements);
  const theirEchoes = theirs.flatMap((each) => echoesOf(each, blocks, statements));
  const isPicked = ({ cues }: Block): boolean => cues.has('accepted');
  const isOpen = echoes.length + theirEchoes.length === 0 && blocks.filter(isPicked).length !== 1;
  const isLeast = rivals.every((each) => each.cents > cents);
  return [
    ...differences('words'),
    ...differences('cues'),
    ...new Set([
      ...echoes.map((how) => `echo${how}`),
      ...theirEchoes.map((how) => `rivalEcho${how}`),
    ]),
    `among=${isLeast ? 'least' : 'dearer'},${isOpen ? 'open' : 'signed'}`,
    ...cluesWhere({ rivalPicked: !isPicked(mine) && theirs.filter(isPicked).length === 1 }),
  ];
}
