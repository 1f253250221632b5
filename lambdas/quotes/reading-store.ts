// What was read from a quote's files. It is too large for the table, and is deleted with the files.
import * as z from 'zod';
import { boxSchema } from '../../shared/analysis/box.ts';
import { markSchema, type Mark } from '../../shared/api/quotes.ts';
import type { Page } from '../analysis/documents/page.ts';
import { documentFolder } from './document-keys.ts';
import { filesHaveExpired, type StoredQuote } from './stored-quote.ts';
import type { Stores } from './stores.ts';

const lineSchema = z.object({
  text: z.string(),
  box: boxSchema,
  shownAt: boxSchema.optional(),
  confidence: z.number(),
});

const pageSchema = z.object({
  document: z.number(),
  number: z.number(),
  source: z.enum(['text', 'pdf', 'ocr']),
  aspect: z.number(),
  lines: z.array(lineSchema),
});

const readingSchema = z.object({
  format: z.literal(1),
  pages: z.array(pageSchema),
  marks: z.array(markSchema),
});

export interface Reading {
  pages: Page[];
  marks: Mark[];
}

function keyOf(quote: StoredQuote): string {
  return `${documentFolder(quote.quote_id)}reading.json`;
}

export async function saveReading(
  { documents }: Stores,
  quote: StoredQuote,
  { pages, marks }: Reading,
): Promise<void> {
  await documents.put(keyOf(quote), JSON.stringify({ format: 1, pages, marks }));
}

export async function loadReading(
  stores: Stores,
  quote: StoredQuote,
): Promise<Reading | undefined> {
  if (filesHaveExpired(quote, stores.now())) return undefined;
  const bytes = await stores.documents.get(keyOf(quote));
  return bytes && readingSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
}
