import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { orderSchema } from './order.ts';

const entrySchema = z.object({
  order: orderSchema,
  /** Events that the webhook has not yet accepted, as they are sent. */
  unsent: z.array(z.string()),
});

export type Entry = z.infer<typeof entrySchema>;

export interface OrderBook {
  entries: ReadonlyMap<string, Entry>;
  save: (entry: Entry) => void;
}

/** Stripe outlives our restarts, so its stand-in does too: one line per change, of which the last counts. */
export function openOrderBook(path: string): OrderBook {
  const entries = new Map<string, Entry>();
  for (const line of existsSync(path) ? readFileSync(path, 'utf8').split('\n') : []) {
    // A line without its closing tab was cut short by a crash.
    if (!line.endsWith('\t')) continue;
    const entry = entrySchema.parse(JSON.parse(line));
    entries.set(entry.order.id, entry);
  }
  return {
    entries,
    save(entry) {
      appendFileSync(path, `\n${JSON.stringify(entry)}\t`);
      entries.set(entry.order.id, entry);
    },
  };
}
