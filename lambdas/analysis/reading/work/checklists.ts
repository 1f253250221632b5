import { opening } from '../text/phrases.ts';
import { rowOf, type Row } from '../text/rows.ts';

const CHECKLIST = opening(
  '(?:(?:items?|parts?|components?|points?|we|what we|system|safety|visual|technician|service|\\d\\d point) ){0,2}(?:checked|inspected|tested|check list|inspection(?: check list| points| items)?|checks|check points)(?=\\W{0,3}(?:\\t|$))',
);
const BOX = /^[☐☑]/;
/** A share of the page's width. */
const COLUMN_SLACK = 0.012;
const WORK_DONE = /\b(?:replaced?|installed|added|new)\b|\$/;

/** A box and its caption may be one cell or two. */
function withoutBoxes(row: Row): Row {
  const isChecked = (text: string, at: number): boolean =>
    (BOX.test(text) || /^[☐☑]$/.test(row.cells[at - 1]?.text ?? '')) && !WORK_DONE.test(text);
  return rowOf(
    row.cells.filter(({ text }, at) => !isChecked(text, at)),
    row,
  );
}

const MARK = /^[x☑]$/;
const MARK_HEAD = /^(?:checked|inspected|tested|ok|replaced|cleaned)$/;

const GRADE =
  /^([☐☑]) ?(ok|good|pass|fair|bad|weak|fail(?:ed)?|cracked|dirty|replaced?|n\/a|\d(?:\.5)?|\d{2,3}(?:k|,000))$/;

/** "Igniter  [X] OK  [ ] Bad" is written out as "igniter ok", and "Tons  [ ] 2  [X] 3" as "tons 3". */
function withGradeNamed(row: Row): Row {
  const [name, ...boxes] = row.text.replace(/([☐☑])\t/g, '$1 ').split(/\s(?=[☐☑])/);
  const grades = boxes.map((box) => GRADE.exec(box.trim()));
  const [first] = row.cells;
  if (!first || grades.length < 2 || grades.includes(null)) return row;
  const ticked = grades.find((grade) => grade?.[1] === '☑')?.[2] ?? 'n/a';
  return rowOf([{ ...first, text: `${name} ${ticked}` }], row);
}

/** In a grid with columns "Checked" and "Replaced", a mark is written out as its column's heading. */
export function withMarksNamed(rows: Row[]): Row[] {
  let heads: Row['cells'] = [];
  return rows.map(withGradeNamed).map((row) => {
    const own = row.cells.filter(({ text }) => MARK_HEAD.test(text));
    if (own.length >= 2) heads = own;
    else if (row.afterGap) heads = [];
    const mark = row.cells.at(-1);
    if (!mark || !MARK.test(mark.text)) return row;
    const head = heads.findLast(({ left }) => left <= mark.left + COLUMN_SLACK);
    if (!head) return row;
    const named = row.cells.filter(({ text }) => !MARK.test(text));
    return rowOf([...named, { ...mark, text: head.text }], row);
  });
}

/**
 * A tick under "Checked" says that a part was looked at. It is neither work nor a choice, and has
 * no bearing on what is written in the column beside it.
 */
export function withoutChecklists(rows: Row[]): Row[] {
  let inChecklist = false;
  return rows.map((row) => {
    if (inChecklist && row.cells.some(({ text }) => BOX.test(text))) return withoutBoxes(row);
    if (/[a-z]/.test(row.text)) inChecklist = CHECKLIST.test(row.text);
    return row;
  });
}
