import * as z from 'zod';
import { PRICE_TYPES } from '../product.ts';
import { anonymousIdSchema } from './usage.ts';

export const createPaymentRequestSchema = z.object({
  anonymous_id: anonymousIdSchema,
  priceType: z.enum(PRICE_TYPES),
});

/**
 * Checkout returns to `/?payment=success&type=TYPE&session_id=ID`, or to `/?payment=cancelled`.
 * The answer also sets `VISITOR_COOKIE`.
 */
export const createPaymentResponseSchema = z.object({ url: z.string(), sessionId: z.string() });

/** The credit goes to whoever created the session, not to whoever confirms it. */
export const confirmPaymentRequestSchema = z.object({
  sessionId: z.string().regex(/^cs_\w{1,250}$/, 'must be a Checkout Session id'),
});

/** `open` is not yet paid; `processing` is a delayed payment, which is credited if it clears and else is `failed`. */
export const paymentStatusSchema = z.object({
  status: z.enum(['paid', 'open', 'processing', 'failed', 'expired']),
});

export type PaymentStatus = z.infer<typeof paymentStatusSchema>['status'];
