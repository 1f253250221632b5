import * as z from 'zod';
import type { Database } from '../aws/database.ts';
import { itemTable, type ItemTable } from '../aws/item-table.ts';

const signupSchema = z.object({
  format: z.literal(1),
  recipient_id: z.string(),
  email: z.string(),
  service_type: z.string(),
  source_page: z.string().optional(),
  /** Always true: unsubscribing deletes the signup. */
  subscribed: z.literal(true),
  created_at: z.string(),
});

export type SignupStore = ItemTable<z.infer<typeof signupSchema>>;

export function createSignupStore(database: Database): SignupStore {
  return itemTable(database, 'signups', signupSchema);
}
