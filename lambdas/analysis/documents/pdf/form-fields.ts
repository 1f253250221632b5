import type { PDFPageProxy } from 'pdfjs-dist';
import * as z from 'zod';
import { boundsOf, cornersOf, type Piece } from '../layout/piece.ts';
import { viewOf } from './text-layer.ts';

const USUAL_FONT_SIZE = 10;
const LINE_SPACING = 1.15;
const HIDDEN_FLAGS = 0b10_0010;

const annotationSchema = z.object({
  subtype: z.enum(['Widget', 'FreeText']),
  rect: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  annotationFlags: z.number().default(0),
  fieldValue: z.union([z.string(), z.array(z.string())]).nullish(),
  options: z.array(z.object({ exportValue: z.string(), displayValue: z.string() })).nullish(),
  checkBox: z.boolean().optional(),
  radioButton: z.boolean().optional(),
  exportValue: z.string().nullish(),
  buttonValue: z.string().nullish(),
  multiLine: z.boolean().optional(),
  /** 0, 1 or 2, for left, centered or right. */
  textAlignment: z.number().nullish(),
  contentsObj: z.object({ str: z.string() }).optional(),
});

type Annotation = z.infer<typeof annotationSchema>;

/** What was typed or ticked on a form, or typed over the page. The text layer holds none of it. */
export async function formFields(page: PDFPageProxy): Promise<Piece[]> {
  const toView = viewOf(page);
  const annotations: unknown[] = await page.getAnnotations();
  return annotations.flatMap((annotation) => {
    const field = annotationSchema.safeParse(annotation).data;
    if (!field || field.annotationFlags & HIDDEN_FLAGS) return [];

    const [x1, y1, x2, y2] = field.rect;
    const frame = boundsOf([toView({ x: x1, y: y1 }), toView({ x: x2, y: y2 })]);
    const rows = valueOf(field)
      .trim()
      .split(/\r\n|[\r\n]/);
    const height = Math.min(USUAL_FONT_SIZE, frame.height / rows.length);
    const fromTop = field.multiLine || rows.length > 1;
    const firstTop = frame.top + (fromTop ? 0 : (frame.height - height) / 2);
    return rows.flatMap((row, index): Piece[] => {
      const text = row.trim();
      if (!text || height === 0) return [];
      // Kept off the field's edges, so that it is not run together with the label beside it.
      const room = Math.max(1, frame.width - height / 2);
      const width = Math.min(room, (text.length * height) / 2);
      const left = frame.left + height / 4 + ((room - width) * (field.textAlignment ?? 0)) / 2;
      const top = firstTop + index * height * LINE_SPACING;
      return [
        { text, corners: cornersOf({ left, top, width, height }), confidence: 1, source: 'pdf' },
      ];
    });
  });
}

function valueOf(field: Annotation): string {
  if (field.subtype === 'FreeText') return field.contentsObj?.str ?? '';
  if (field.checkBox || field.radioButton) {
    const whenTicked = field.exportValue ?? field.buttonValue;
    return whenTicked && whenTicked !== 'Off' && field.fieldValue === whenTicked ? '☑' : '☐';
  }
  return [field.fieldValue ?? []]
    .flat()
    .map(
      (value) =>
        field.options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value,
    )
    .join(', ');
}
