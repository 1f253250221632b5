// Mail that was promised. It stays due until it has been sent.
import * as z from 'zod';
import type { Database } from '../aws/database.ts';
import { itemTable, type ItemTable } from '../aws/item-table.ts';

const outgoingSchema = z.object({
  format: z.literal(1),
  /** Ends in a random hex digit. */
  mail_id: z.string(),
  mail: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('cost_guide'), email: z.string() }),
    z.object({
      kind: z.literal('contact'),
      firstName: z.string(),
      lastName: z.string(),
      email: z.string(),
      subject: z.string(),
      message: z.string(),
    }),
  ]),
  attempts: z.number(),
  /** When the next try is due, in epoch milliseconds. Absent once there is nothing more to do. */
  sweep_at: z.number().optional(),
  done_ms: z.number().optional(),
  expires_at: z.number(),
});

export type Outgoing = z.infer<typeof outgoingSchema>;
export type OutboxStore = ItemTable<Outgoing>;

export function createOutboxStore(database: Database): OutboxStore {
  return itemTable(database, 'outbox', outgoingSchema);
}
