import type Stripe from 'stripe';
import * as z from 'zod';
import { PLANS, PRICE_TYPES, PRODUCT_NAME, type PriceType } from '../../shared/product.ts';
import { log } from '../aws/log.ts';

const CURRENCY = 'usd';

const metadataSchema = z.object({
  product: z.literal(PRODUCT_NAME),
  visitor_id: z.string(),
  price_type: z.enum(PRICE_TYPES),
  /** What we asked, so that a change of price cannot void a checkout that is already open. */
  price_cents: z.string(),
});

export interface Purchase {
  sessionId: string;
  visitorId: string;
  kind: PriceType;
  /** The address given at checkout. */
  email?: string;
}

export function checkoutFor(
  visitorId: string,
  kind: PriceType,
  siteUrl: string,
): Stripe.Checkout.SessionCreateParams {
  const { name, cents } = PLANS[kind];
  const product_data = { name: `${PRODUCT_NAME} ${name}` };
  return {
    mode: 'payment',
    line_items: [
      { quantity: 1, price_data: { currency: CURRENCY, unit_amount: cents, product_data } },
    ],
    metadata: {
      product: PRODUCT_NAME,
      visitor_id: visitorId,
      price_type: kind,
      price_cents: String(cents),
    } satisfies z.infer<typeof metadataSchema>,
    success_url: `${siteUrl}/?payment=success&type=${kind}&session_id={CHECKOUT_SESSION_ID}`,
    cancel_url: `${siteUrl}/?payment=cancelled`,
  };
}

/** What the session bought, if it is one of ours and was paid in full. */
export function purchaseIn(session: Stripe.Checkout.Session): Purchase | undefined {
  const metadata = metadataSchema.safeParse(session.metadata).data;
  if (!metadata || session.payment_status !== 'paid') return undefined;
  if (session.currency !== CURRENCY || session.amount_total !== Number(metadata.price_cents)) {
    log('wrong_amount_paid', { session_id: session.id }, { PaymentErrors: 1 });
    return undefined;
  }
  return {
    sessionId: session.id,
    visitorId: metadata.visitor_id,
    kind: metadata.price_type,
    email: session.customer_details?.email ?? undefined,
  };
}
