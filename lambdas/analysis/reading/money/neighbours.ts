import { countWords } from '../text/phrases.ts';
import { crossFootOf } from './cross-foot.ts';
import type { Figure } from './figures.ts';
import type { Role } from './labels.ts';

const CAME_DOWN = /\bfrom (?:the |my |our )?\$ (?:down )?to $/;
const IN_PLACE_OF =
  /\b(?:instead of|rather than|down from|, not) (?:the |my |our )?(?:usual |original )?$/;

/** "Two thousand dollars ($2,000.00)". */
function isRestated(text: string, words: Figure, digits: Figure): boolean {
  return (
    /^\s?(?:dollars)?\s?\(\s?$/.test(
      text.slice(words.end, digits.start + Number(digits.negative)),
    ) && /^\s?\)/.test(text.slice(digits.end))
  );
}

/** The amounts of a total that is given in words and then, as another amount, in figures. */
export function clashingAmounts(figures: Figure[], text: string): Figure[] {
  return figures.flatMap((words, at) => {
    const digits = figures[at + 1];
    const clashes =
      digits?.role === 'total' && digits.cents !== words.cents && isRestated(text, words, digits);
    return clashes ? [words, digits] : [];
  });
}

/** What a figure's neighbours in its sentence say of it. */
export function withNeighbours(figures: Figure[], text: string): Figure[] {
  const between = (a: Figure, b: Figure): string => text.slice(a.end, b.start + Number(b.negative));
  const adjoin = (a: Figure, b: Figure): boolean =>
    countWords(between(a, b).replace(/\b(?:ea|lbs?|hrs?|hours?|each)\b/g, '')) === 0 &&
    !/[+,]/.test(between(a, b));
  const restates = (a: Figure, b: Figure): boolean => isRestated(text, a, b);

  const roleOf = (figure: Figure, previous?: Figure, next?: Figure): Role => {
    const { role, cents } = figure;
    // The amount in words and then in figures is one amount, and two rival totals if they differ.
    if (previous && restates(previous, figure) && previous.cents === cents) return 'other';
    if (next && restates(figure, next))
      return next.cents === cents || role !== 'item' ? role : 'total';
    if (
      previous &&
      restates(previous, figure) &&
      ['item', 'total', 'grand'].includes(previous.role)
    )
      return 'total';
    // "I can come down from $4,950 to $4,600."
    if (
      next &&
      next.cents < cents &&
      CAME_DOWN.test(`${text.slice(0, figure.start).slice(-12)}$${between(figure, next)}`)
    )
      return 'other';
    if (figure.ranged && previous?.ranged && previous.role === 'other') return 'other';
    if (previous && IN_PLACE_OF.test(between(previous, figure))) return 'other';
    // "They told us $3,900 or $11,000": both are someone else's.
    if (
      previous?.role === 'other' &&
      (role === 'item' || role === 'total') &&
      /^[^,;]{0,40}\b(?:or|and)\s$/.test(between(previous, figure))
    )
      return 'other';
    // In "Capacitor  2  $90.00  $180.00" only the last amount is the line's price.
    const unitPrice =
      (role === 'item' || (role === 'price' && (next?.cents === cents || cents < 3000))) &&
      !figure.ranged &&
      /[a-z\t]/.test(text);
    if (unitPrice && next?.role === 'item' && adjoin(figure, next)) return 'rate';
    if (figure.negative && next?.negative && next.cents === cents && adjoin(figure, next))
      return 'other';
    const labelled =
      previous &&
      (figure.negative || !previous.negative) &&
      countWords(text) > 0 &&
      !['item', 'rate', 'price', 'other'].includes(previous.role);
    return role === 'item' &&
      labelled &&
      adjoin(previous, figure) &&
      !between(previous, figure).includes('=')
      ? previous.role
      : role;
  };
  return figures.map((figure, at) => ({
    ...figure,
    role: roleOf(figure, figures[at - 1], figures[at + 1]),
  }));
}

/** In "Total  4,325  2,800  7,125" the label belongs to the figure that the others add up to. */
export function withTermsOfRow(figures: Figure[], text: string): Figure[] {
  const from = crossFootOf(text) ?? Infinity;
  const terms = figures.filter(({ start }) => start >= from);
  const [first, ...rest] = terms;
  if (!first || first.role === 'item' || rest.length < 2 || countWords(text) === 0) return figures;
  return figures.map((figure) => {
    if (figure === rest.at(-1)) return { ...figure, role: first.role };
    return terms.includes(figure) ? { ...figure, role: 'rate' } : figure;
  });
}
