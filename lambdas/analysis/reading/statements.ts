import { withRatingsNamed } from './equipment/rating-columns.ts';
import { figuresOf, type Figure } from './money/figures.ts';
import { countWords, opening, phrases } from './text/phrases.ts';
import type { Row } from './text/rows.ts';
import { headingOf, isTableHead, type Section } from './text/sections.ts';
import { sentencesOf, type Sentence } from './text/sentences.ts';
import { withMarksNamed, withoutChecklists } from './work/checklists.ts';
import { withVerdictNamed } from './work/verdict-boxes.ts';
import { mentionsIn, type Mention } from './work/mentions.ts';

/** Whether what a sentence prices is in the deal, on offer beside it, or turned down. */
export type Standing = 'taken' | 'offered' | 'dropped';

/** A sentence, understood. */
export interface Statement extends Sentence {
  section: Section;
  standing: Standing;
  /** It is a row under a table's column headings. */
  tabular: boolean;
  figures: Figure[];
  mentions: Mention[];
  /** For a price with no description of its own: the statement that names what it is for. */
  title?: Statement;
}

const DROPPED = phrases(
  'declined|deferred|refused|not (?:approved|accepted|selected|authorized|taken|chosen|performed)|passed on|no thanks|turned (?:it |that )?down|said no|tried to (?:up)?sell',
  "(?:don't|dont|do not|won't) (?:think )?(?:you |we |i )?(?:really )?(?:need|recommend|want)|not (?:worth|needed|necessary)",
);
const ADVISED_AGAINST = /\b(?:is not (?:warranted|justified)|makes (?:little|no) sense)\.?$/;
const OFFERED = phrases(
  'optional|add on(?! (?:ac|air|central|cooling|heat))|available (?:for|at|as|upgrade)|not included|excluded|recommend(?:s|ed)?|suggest(?:ed)?',
  "if (?:needed|required|necessary|desired|wanted|interested|you (?:want|would like|'?d like|add|pay|sign|book|join|also|prefer|ever))|would (?:add|be (?:an )?(?:extra|additional))|(?:can|could|may) (?:also )?(?:add|be added)|at the same time|alternate #? \\d|add alternate|option(?=:)|upgrade (?:to|available)|for (?:an )?(?:additional|extra)|for (?:only|just)|(?:start(?:s|ing)?|begins?) (?:at|from|around)|ask (?:us )?about|(?:cleanings?|tune ups?) (?:now|from)(?= \\$)",
);
const OFFERS_AN_ADDITION = /^\W{0,3}add\b[^\t]{0,120}\bfor \$|\badd:? \$|\+ ?\$[\d,.]{1,9}$/;
const OFFERS_ANOTHER_WAY =
  /\bwould (?:be|run|cost)\b[^\t]{0,30}\bif you(?:'d| would)? (?:rather|prefer|ever)/;
/** "Quoted a coil at $2,600 and he said to top it up for now." */
const PUT_OFF =
  /\b(?:quoted|offered)\b[^$]{1,40}\$[\d,.]{1,9} (?:and|but) .{0,60}\b(?:for now|instead|to wait)\b(?!.{0,80}\$)/;
const SUMMARY = opening(
  '(?:sub|grand|estimate|invoice|job|project|quote|contract)? total|balance due|amount due',
);
const CONTINUATION = /^(?:with|and|&|including|includes|incl|plus)\s/;
const SUMS = new Set(['grand', 'total', 'subtotal', 'tax', 'balance']);

function standingOf(sentence: Sentence, figures: Figure[], section: Section): Standing {
  const { text } = sentence;
  if (text.includes('☑')) return section === 'excluded' ? 'dropped' : 'taken';
  if (text.includes('☐') || section === 'excluded') return 'dropped';
  if (section === 'optional')
    return /\b(?:approved|accepted)\b/.test(text) && !DROPPED.test(text) ? 'taken' : 'offered';
  const [first] = figures;
  if (!first) return 'taken';
  // What follows a sum, as in "Total $900 (permit not included)", does not put the sum aside.
  const own = SUMS.has(first.role)
    ? (text.slice(0, first.start).split('\t').filter(countWords).at(-1) ?? '')
    : text.slice(0, first.end) + (text.slice(first.end).split(/[,;] (?=\S{1,20} \S)/)[0] ?? '');
  if (DROPPED.test(own) || (figures.length === 1 && ADVISED_AGAINST.test(text))) return 'dropped';
  if (
    first.role === 'discount' &&
    /\b(?:if|when you|alternatively|towards?|next|future)\b/.test(text)
  )
    return 'offered';
  if (SUMS.has(first.role))
    return /optional|add.?ons?|upgrades|with options|recommend(?:ed|ations)\W{0,3}(?:total|$)/.test(
      own,
    )
      ? 'offered'
      : 'taken';
  return OFFERED.test(
    own.replace(/\((?:[a-z]{1,12} ){1,4}(?:not included|excluded|if needed)\)/, ''),
  ) ||
    OFFERS_AN_ADDITION.test(text) ||
    OFFERS_ANOTHER_WAY.test(text) ||
    PUT_OFF.test(text)
    ? 'offered'
    : 'taken';
}

/** An aside lasts until the sums, a blank line or the next heading. */
function endsAside(
  sentence: Sentence,
  figures: Figure[],
  section: Section,
  length: number,
): boolean {
  if (figures.length > 0 && SUMMARY.test(sentence.text.split('\t').findLast(countWords) ?? ''))
    return true;
  if (isTableHead(sentence.text))
    return length > 0 || (section !== 'optional' && section !== 'excluded');
  const pricedRow = !sentence.prose && figures.some(({ role }) => role === 'item');
  if (pricedRow && (section === 'optional' || section === 'excluded')) return false;
  if (pricedRow && sentence.text.includes('\t') && section !== 'terms') return true;
  return (
    length > 0 && sentence.row.afterGap && sentence.text.startsWith(sentence.row.text.slice(0, 12))
  );
}

function isTitle(statement: Statement): boolean {
  return (
    namesWork(statement) &&
    !/[.!?]$|^\W{0,3}incl|☐|\t(?:n\/c|no charge|waived)$/.test(statement.text) &&
    countWords(statement.text) <= 12
  );
}

function namesWork({ mentions }: Statement): boolean {
  return mentions.some(
    ({ thing, incidental }) => !incidental && (thing.kind !== 'unit' || thing.unit !== 'system'),
  );
}

/** A description that wraps may have its price on its last line: "with matching coil  $8,650". */
function continues(line: Statement, before: Statement): boolean {
  return (
    CONTINUATION.test(line.text) &&
    !line.row.afterGap &&
    before.figures.length === 0 &&
    namesWork(before) &&
    !/[.!?]$/.test(before.text)
  );
}

/** Apps print an item as a title, some notes and then a bare price; tables wrap a title under its price. */
function titleOf(statements: Statement[], at: number): Statement | undefined {
  const [before, line, below] = [statements[at - 1], statements[at], statements[at + 1]];
  if (!line?.figures.some(({ role }) => role === 'item' || role === 'price')) return undefined;
  if (before && continues(line, before)) return before;
  if (line.prose || namesWork(line)) return undefined;
  if (
    countWords(line.text.replace(/\b(?:qty|quantity|each|ea|price|unit|cost|amount|your)\b/g, '')) >
    0
  ) {
    const wrapped =
      below &&
      below.figures.length === 0 &&
      !below.prose &&
      !below.row.afterGap &&
      below.section === line.section;
    return wrapped && isTitle(below) && countWords(below.text) <= 6 ? below : undefined;
  }
  let title: Statement | undefined;
  for (const above of statements.slice(Math.max(0, at - 7), at).toReversed()) {
    if (
      above.figures.some(
        ({ role, cents }) =>
          role !== 'rate' &&
          (cents > 2000 || countWords(above.text) > 0 || above.text.includes('$')),
      ) ||
      headingOf(above.text)?.alone ||
      isTableHead(above.text)
    )
      break;
    if (
      isTitle(above) &&
      !(title && /\b(?:heating|cooling|conditioning|llc|inc)\b/.test(above.text))
    )
      title = above;
    if (title && above.row.afterGap && above.text.startsWith(above.row.text.slice(0, 12))) break;
  }
  return title;
}

export function statementsOf(rows: Row[]): Statement[] {
  const marked = withMarksNamed(rows.map(withVerdictNamed));
  const statements = inSections(withRatingsNamed(withoutChecklists(marked)));
  statements.forEach((statement, at) => {
    statement.title = titleOf(statements, at);
  });
  return statements;
}

function inSections(rows: Row[]): Statement[] {
  const sentences = sentencesOf(rows);
  const figuresBySentence = figuresOf(sentences);
  let open: Section = 'work';
  let length = 0;
  let tabular = false;
  let inline: { section: Section; row: Row } | undefined;
  return sentences.map((sentence, at) => {
    const figures = figuresBySentence[at] ?? [];
    const heading = headingOf(sentence.text);
    if (open !== 'work' && endsAside(sentence, figures, open, length)) open = 'work';
    length += isTableHead(sentence.text) ? 0 : 1;
    if (heading?.alone) [open, length] = [heading.section, 0];
    else if (heading) inline = { section: heading.section, row: sentence.row };
    if (heading?.alone || figures.some(({ role }) => SUMS.has(role))) tabular = false;
    // A mark such as "Optional" over a row of a table speaks of that row alone.
    const marked = /^optional\tnot included$/.test(sentences[at - 1]?.text ?? '');
    const sameRow = inline?.row === sentence.row && (heading !== undefined || figures.length === 0);
    const section = sameRow && inline ? inline.section : open;
    const mentions = mentionsIn(sentence.text);
    const subject = mentions.find(({ thing, incidental }) => !incidental && thing.kind !== 'extra');
    const unwanted =
      subject?.mood === 'denied' &&
      figures[0]?.role === 'item' &&
      subject.start < figures[0].start &&
      mentions.every(({ mood, thing }) => mood === 'denied' || thing.kind === 'extra');
    const said = standingOf(sentence, figures, section);
    const standing =
      said === 'taken' && (marked || (unwanted && !sentence.text.includes('☑'))) ? 'offered' : said;
    const statement = {
      ...sentence,
      section,
      standing,
      tabular,
      figures,
      mentions,
    };
    tabular ||= isTableHead(sentence.text);
    return statement;
  });
}
