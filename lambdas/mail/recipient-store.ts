// Whom we may mail. Addresses are kept here only as hashes, so a refusal outlives the signup.
import * as z from 'zod';
import type { Database } from '../aws/database.ts';
import { itemTable } from '../aws/item-table.ts';
import { hashOf, isSameSecret, newSecret } from '../aws/secrets.ts';

const recipientSchema = z.object({
  format: z.literal(1),
  recipient_id: z.string(),
  unsubscribe_secret: z.string(),
  /** Stops the cost guide. */
  unsubscribed: z.boolean(),
  /** Stops all mail. */
  blocked: z.enum(['bounce', 'complaint']).optional(),
});

type Recipient = z.infer<typeof recipientSchema>;

export interface RecipientStore {
  get: (email: string) => Promise<Recipient | undefined>;
  unsubscribeToken: (email: string) => Promise<string>;
  /** The recipient's id, or undefined for a token that is not theirs. */
  unsubscribe: (token: string) => Promise<string | undefined>;
  block: (email: string, reason: Recipient['blocked']) => Promise<void>;
}

export function recipientIdOf(email: string): string {
  return hashOf(email.trim().toLowerCase());
}

function newRecipient(recipient_id: string): Recipient {
  return { format: 1, recipient_id, unsubscribe_secret: newSecret(), unsubscribed: false };
}

export function createRecipientStore(database: Database): RecipientStore {
  const table = itemTable(database, 'recipients', recipientSchema);
  return {
    get: (email) => table.get(recipientIdOf(email)),

    async unsubscribeToken(email) {
      const id = recipientIdOf(email);
      const { item } = await table.change(id, (current) =>
        current ? undefined : newRecipient(id),
      );
      return `${id}.${item?.unsubscribe_secret}`;
    },

    async unsubscribe(token) {
      const [, id, secret = ''] = /^([0-9a-f]{64})\.(\w+)$/.exec(token) ?? [];
      if (!id) return undefined;
      const { written } = await table.change(id, (current) =>
        current && isSameSecret(secret, current.unsubscribe_secret)
          ? { ...current, unsubscribed: true }
          : undefined,
      );
      return written ? id : undefined;
    },

    async block(email, blocked) {
      const id = recipientIdOf(email);
      await table.change(id, (current = newRecipient(id)) => ({ ...current, blocked }));
    },
  };
}
