import * as z from 'zod';
import type { Session } from '../../shared/api/sign-in.ts';
import { DAY_MS, epochSecondsAfter, hasPassed, MINUTE_MS } from '../../shared/calendar.ts';
import { SESSION_DAYS } from '../../shared/product.ts';
import type { Database } from '../aws/database.ts';
import { itemTable } from '../aws/item-table.ts';
import { hashOf, newSecret } from '../aws/secrets.ts';

const ACCESS_MS = 60 * MINUTE_MS;
/** A replaced token lasts this much longer, for another tab or a reply that was lost. */
const OVERLAP_MS = MINUTE_MS;
const TOKENS_KEPT = 5;

/** When each token expires, in epoch seconds, by its hash. */
const tokensSchema = z.record(z.string(), z.number());

const storedSessionSchema = z.object({
  format: z.literal(1),
  session_id: z.string(),
  email: z.string(),
  access: tokensSchema,
  refresh: tokensSchema,
  expires_at: z.number(),
});

type StoredSession = z.infer<typeof storedSessionSchema>;
type Tokens = z.infer<typeof tokensSchema>;

export interface SessionStore {
  open: (email: string) => Promise<Session>;
  /** Undefined for a token that is missing, wrong or expired. */
  emailOf: (accessToken: string | undefined) => Promise<string | undefined>;
  refresh: (refreshToken: string) => Promise<Session | undefined>;
  close: (refreshToken: string) => Promise<void>;
}

/** A token is its session's id, a dot and a secret. */
function sessionIdOf(token: string): string | undefined {
  return /^([0-9a-f]+)\.[0-9a-f]+$/.exec(token)?.[1];
}

export function createSessionStore(database: Database, now: () => Date): SessionStore {
  const table = itemTable(database, 'sessions', storedSessionSchema);

  const accepts = (tokens: Tokens, token: string): boolean =>
    !hasPassed(tokens[hashOf(token)] ?? 0, now());

  function replaced(tokens: Tokens, token: string, expiresAt: number): Tokens {
    const soon = epochSecondsAfter(now(), OVERLAP_MS);
    const overlapping = Object.entries(tokens)
      .toSorted(([, a], [, b]) => b - a)
      .slice(0, TOKENS_KEPT)
      .map(([hash, expiry]): [string, number] => [hash, Math.min(expiry, soon)]);
    return { ...Object.fromEntries(overlapping), [hashOf(token)]: expiresAt };
  }

  function issue(sessionId: string): Omit<Session, 'user'> {
    return {
      access_token: `${sessionId}.${newSecret()}`,
      refresh_token: `${sessionId}.${newSecret()}`,
      expires_in: ACCESS_MS / 1000,
      expires_at: epochSecondsAfter(now(), ACCESS_MS),
    };
  }

  function renewed(
    stored: Omit<StoredSession, 'expires_at'>,
    issued: Omit<Session, 'user'>,
  ): StoredSession {
    const expires_at = epochSecondsAfter(now(), SESSION_DAYS * DAY_MS);
    return {
      ...stored,
      access: replaced(stored.access, issued.access_token, issued.expires_at),
      refresh: replaced(stored.refresh, issued.refresh_token, expires_at),
      expires_at,
    };
  }

  async function find(kind: 'access' | 'refresh', token = ''): Promise<StoredSession | undefined> {
    const sessionId = sessionIdOf(token);
    const stored = sessionId === undefined ? undefined : await table.get(sessionId);
    return stored && accepts(stored[kind], token) ? stored : undefined;
  }

  return {
    async open(email) {
      const session_id = newSecret();
      const issued = issue(session_id);
      await table.create(
        session_id,
        renewed({ format: 1, session_id, email, access: {}, refresh: {} }, issued),
      );
      return { ...issued, user: { email } };
    },

    emailOf: async (accessToken) => (await find('access', accessToken))?.email,

    async refresh(refreshToken) {
      const sessionId = sessionIdOf(refreshToken);
      if (sessionId === undefined) return undefined;
      const issued = issue(sessionId);
      const { item, written } = await table.change(sessionId, (stored) =>
        stored && accepts(stored.refresh, refreshToken) ? renewed(stored, issued) : undefined,
      );
      return item && written ? { ...issued, user: { email: item.email } } : undefined;
    },

    async close(refreshToken) {
      const stored = await find('refresh', refreshToken);
      if (stored) await table.remove(stored.session_id);
    },
  };
}
