import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';
import type { Entry } from './entry.ts';
import type { Role } from './labels.ts';
import { withSumsRecognized } from './unlabelled-sums.ts';
import { quantityIn, quantityOfRate } from './quantities.ts';

/** No bill has more figures than this that bear on its total. */
const MOST_ENTRIES = 300;
const ONLY_IN_TERMS = new Set<Role>([
  'item',
  'rate',
  'price',
  'discount',
  'tax',
  'list',
  'member',
  'surcharge',
]);
const PART_OF_THE_PRICE = /\b(?:includ(?:es|ing)|of which|reflects)\b[^\t$]{0,50}$/;
const INCLUDES = /\binclud(?:es|ing)\b/;
const ALREADY_OFF = /\b(?:after|with|including|includes|reflects)\b[a-z ]{0,16}$/;
const FOR_EXTRA_WORK =
  /\b(?:any|unforeseen|beyond|outside (?:of )?th|(?:extra|additional) (?:work|labor|time))\b/;
const THROWN_IN = /^\s(?:included|incl\.?|n\/c|free|no charge|waived)$/;
const WAIVED =
  /\b(?:waived?|is dropped|no charge|n\/c|credited|(?:applied|goes) (?:to|toward)s?)\b/;

function entriesOfStatement(statement: Statement, all: Statement[], rebated: boolean): Entry[] {
  const { figures, text, section, prose } = statement;
  return figures.flatMap((figure, at): Entry[] => {
    if (section === 'terms' && ONLY_IN_TERMS.has(figure.role) && (prose || !text.includes('\t')))
      return [];
    const entry = {
      role: figure.role,
      cents: figure.cents,
      ranged: figure.ranged,
      computed: false,
      statement,
    };
    const lead = text.slice(figures[at - 1]?.end ?? 0, figure.start);
    const tail = text.slice(figure.end, figures[at + 1]?.start);
    if (figure.role === 'rate') {
      if (prose && FOR_EXTRA_WORK.test(text) && !quantityIn(text)) return [];
      const measured = quantityIn(text)?.quantity;
      const extended = figures.some(
        (other, index) =>
          (other.role !== 'rate' && other.role !== 'item' && other.role !== 'discount') ||
          (other.role === 'item' &&
            ((index > at &&
              (!prose || !measured || /=|\bso\b|comes to|\bis\b|that'?s/.test(tail)) &&
              !/\b(?:plus|and)\b|\+/.test(tail)) ||
              other.cents === Math.round(figure.cents * (measured ?? 0)))) ||
          (other.role === 'item' && !!measured && index < at && /includ/.test(text)),
      );
      if (extended) return [];
      const quantity = measured ?? quantityOfRate(tail, all);
      return [
        quantity
          ? { ...entry, role: 'item', cents: Math.round(figure.cents * quantity), computed: true }
          : entry,
      ];
    }
    // With no rebate in sight, what the owner pays "out of pocket" is simply the total.
    if (figure.role === 'net' && !rebated) return [{ ...entry, role: 'total' }];
    const listed =
      at > 1 &&
      INCLUDES.test(text.slice(figures[0]?.end, figure.start)) &&
      !/\bplus\b|\+|;|not includ/.test(text.slice(figures[0]?.end, figure.start));
    const inside =
      (PART_OF_THE_PRICE.test(lead) || listed) &&
      (at > 0 || /^\W{0,3}(?:this|that|price|total|includes|it)\b/.test(lead)) &&
      prose;
    const reflected = at > 0 && ALREADY_OFF.test(lead);
    if ((inside || reflected) && figure.role === 'discount') return [{ ...entry, role: 'savings' }];
    const waived =
      (figure.role === 'item' || figure.role === 'price') &&
      WAIVED.test(`${lead.slice(-60)} ${tail.slice(0, 60)}`) &&
      !/\t[$\d]/.test(text);
    const free = figure.role === 'item' && THROWN_IN.test(tail);
    return [
      (inside && figure.role === 'item') || waived || free ? { ...entry, role: 'other' } : entry,
    ];
  });
}

/** Of a list too long for any bill, the start and the end. */
function endsOf<Item>(items: Item[]): Item[] {
  return items.length > MOST_ENTRIES * 2
    ? [...items.slice(0, MOST_ENTRIES), ...items.slice(-MOST_ENTRIES)]
    : items;
}

export const entriesOf = oncePer((statements: Statement[]): Entry[] => {
  const withFigures = endsOf(statements.filter(({ figures }) => figures.length > 0));
  const opening = statements.slice(0, 60);
  const rebated = statements.some(
    ({ text, figures }) =>
      /rebate|credit|incentive/.test(text) || figures.some(({ role }) => role === 'rebate'),
  );
  // Recognizing sums compares each entry with the others, so the list is cut first.
  return withSumsRecognized(
    endsOf(withFigures.flatMap((statement) => entriesOfStatement(statement, opening, rebated))),
  );
});
