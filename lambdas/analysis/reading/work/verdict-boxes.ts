import { rowOf, type Row } from '../text/rows.ts';

const YES = 'accept(?:ed)?|approved?|yes';
const NO = 'declined?|reject(?:ed)?|no thanks|no';
const BOXES_FIRST = new RegExp(`\\s([☐☑])\\s(?:${YES})\\s([☐☑])\\s(?:${NO})$`);
const BOXES_LAST = new RegExp(`\\s(?:${YES}):?\\s([☐☑])\\s(?:${NO}):?\\s([☐☑])$`);

/** "Furnace  $5,230  Accept [ ]  Decline [X]" is written out as "furnace  $5,230  declined". */
export function withVerdictNamed(row: Row): Row {
  const found = BOXES_FIRST.exec(row.text) ?? BOXES_LAST.exec(row.text);
  const last = row.cells.at(-1);
  if (!found || !last || found[1] === found[2]) return row;
  const line = row.text.slice(0, found.index);
  if (!/\$\d|\d\.\d\d\b/.test(line)) return row;
  const cells = line.split('\t').map((text, at) => ({ ...(row.cells[at] ?? last), text }));
  return rowOf([...cells, { ...last, text: found[1] === '☑' ? 'accepted' : 'declined' }], row);
}
