// One visitor's or account's credits. Uses are keyed by quote id and grants by Checkout Session id,
// so repeating a change changes nothing, and no balance is stored that could drift.
import * as z from 'zod';
import { PRICE_TYPES } from '../../shared/product.ts';

/** In the order that a payment can pass through them, so that late news never undoes later news. */
const STANDINGS = ['paid', 'disputed', 'dispute_won', 'reversed'] as const;

const grantSchema = z.object({
  kind: z.enum(PRICE_TYPES),
  /** When it was first heard of, in epoch milliseconds. */
  at: z.number(),
  standing: z.enum(STANDINGS),
  /** The account that took it up by the address used at checkout. */
  claimed_by: z.string().optional(),
});

const useSchema = z.object({
  /** `free`, `premium`, or the Checkout Session of a single analysis. */
  source: z.string(),
  at: z.number(),
  /** False while it is only held, for a quote that is under way. */
  spent: z.boolean(),
});

export const walletSchema = z.object({
  format: z.literal(1),
  visitor_id: z.string(),
  uses: z.record(z.string(), useSchema),
  grants: z.record(z.string(), grantSchema),
  /** Set on signing in. The wallet is frozen from then on, and the account's stands for it. */
  merged_into: z.string().optional(),
  /** On an account: the visitors whose wallets it has taken in. */
  absorbed: z.array(z.string()),
  /** On an account: the visitor behind each checkout that gave its address. */
  receipts: z.record(z.string(), z.string()),
});

export type Wallet = z.infer<typeof walletSchema>;
export type Grant = z.infer<typeof grantSchema>;
export type Standing = Grant['standing'];

export function emptyWallet(visitorId: string): Wallet {
  return { format: 1, visitor_id: visitorId, uses: {}, grants: {}, absorbed: [], receipts: {} };
}

/** Adds a grant, or brings the one that is there up to date. The order of the news does not matter. */
export function withGrant(wallet: Wallet, sessionId: string, news: Grant): Wallet {
  const known = wallet.grants[sessionId] ?? news;
  const isLater = STANDINGS.indexOf(news.standing) > STANDINGS.indexOf(known.standing);
  const claimed_by = known.claimed_by ?? news.claimed_by;
  const grant = {
    ...known,
    standing: isLater ? news.standing : known.standing,
    ...(claimed_by && { claimed_by }),
  };
  return { ...wallet, grants: { ...wallet.grants, [sessionId]: grant } };
}

/** The account with a frozen wallet's contents taken in, once. */
export function absorb(account: Wallet, frozen: Wallet): Wallet {
  if (account.absorbed.includes(frozen.visitor_id)) return account;
  const merged = {
    ...account,
    uses: { ...frozen.uses, ...account.uses },
    absorbed: [...account.absorbed, frozen.visitor_id],
  };
  return Object.entries(frozen.grants).reduce(
    (wallet, [id, grant]) => withGrant(wallet, id, grant),
    merged,
  );
}
