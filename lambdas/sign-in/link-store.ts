import * as z from 'zod';
import { epochSecondsAfter, hasPassed, MINUTE_MS } from '../../shared/calendar.ts';
import { SIGN_IN_LINK_MINUTES } from '../../shared/product.ts';
import type { Database } from '../aws/database.ts';
import { itemTable } from '../aws/item-table.ts';
import { hashOf, newSecret } from '../aws/secrets.ts';
import { accountIdOf } from '../usage/visitor-id.ts';

const linkSchema = z.object({
  format: z.literal(1),
  token_hash: z.string(),
  account_id: z.string(),
  /** The browser that began to use it. Only that one can finish, should it be cut short. */
  visitor_id: z.string().optional(),
  used: z.boolean(),
  expires_at: z.number(),
});

export interface LinkStore {
  issue: (email: string) => Promise<string>;
  /** False for a link that is wrong, expired, used or begun in another browser. */
  begin: (token: string, email: string, visitorId: string) => Promise<boolean>;
  /** True for only one caller. */
  finish: (token: string) => Promise<boolean>;
}

export function createLinkStore(database: Database, now: () => Date): LinkStore {
  const table = itemTable(database, 'links', linkSchema);
  return {
    async issue(email) {
      const token = newSecret();
      const token_hash = hashOf(token);
      const expires_at = epochSecondsAfter(now(), SIGN_IN_LINK_MINUTES * MINUTE_MS);
      await table.create(token_hash, {
        format: 1,
        token_hash,
        account_id: accountIdOf(email),
        used: false,
        expires_at,
      });
      return token;
    },

    async begin(token, email, visitorId) {
      const { written } = await table.change(hashOf(token), (link) => {
        if (!link || link.used || hasPassed(link.expires_at, now())) return undefined;
        const isTheirs =
          link.account_id === accountIdOf(email) && (link.visitor_id ?? visitorId) === visitorId;
        return isTheirs ? { ...link, visitor_id: visitorId } : undefined;
      });
      return written;
    },

    finish: async (token) =>
      (
        await table.change(hashOf(token), (link) =>
          link && !link.used ? { ...link, used: true } : undefined,
        )
      ).written,
  };
}
