import { readdirSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { lookSchema, type Look } from './drawing/look.ts';
import { labelsSchema, type Labels } from './labels.ts';

export const SETS = ['tuning', 'unseen'] as const;
export type SetName = (typeof SETS)[number];

export interface CorpusDocument {
  /** "layout/name" */
  id: string;
  layout: string;
  look: Look;
  labels: Labels;
  text: string;
}

const layoutSchema = lookSchema.extend({ about: z.string().min(1) });

/** A set is a folder with one file for each layout. */
export function loadSet(set: SetName | 'training'): CorpusDocument[] {
  const folder = new URL(`${set}/`, import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .flatMap((file) => parseLayout(file.slice(0, -4), readFileSync(new URL(file, folder), 'utf8')));
}

export function isQuote({ labels }: { labels: Labels }): boolean {
  return labels.answer !== 'refuse';
}

function parseLayout(layout: string, content: string): CorpusDocument[] {
  const [heading = '', ...entries] = content.replaceAll('\r\n', '\n').split(/^=== /m);
  const { font, style } = parseFields(layoutSchema, heading.trim().split('\n'), layout);
  return entries.map((entry) => {
    const gap = entry.indexOf('\n\n');
    const [name, ...fields] = entry.slice(0, gap).split('\n');
    const id = `${layout}/${name}`;
    const labels = parseFields(labelsSchema, fields, id);
    return {
      id,
      layout,
      look: { font, style },
      labels,
      text: `${entry.slice(gap + 2).trimEnd()}\n`,
    };
  });
}

function parseFields<Fields>(schema: z.ZodType<Fields>, lines: string[], where: string): Fields {
  try {
    return schema.parse(Object.fromEntries(lines.map((line) => line.split(/: (.*)/))));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`The labels of ${where} are malformed. ${reason}`);
  }
}
