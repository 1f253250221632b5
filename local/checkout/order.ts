import * as z from 'zod';

export const orderSchema = z.object({
  id: z.string(),
  name: z.string(),
  cents: z.number(),
  currency: z.string(),
  metadata: z.record(z.string(), z.string()),
  successUrl: z.string(),
  cancelUrl: z.string(),
  /** Epoch seconds. */
  created: z.number(),
  email: z.string().optional(),
  state: z.enum(['open', 'expired', 'processing', 'failed', 'paid', 'disputed', 'reversed']),
});

/** One Checkout Session of the test checkout. */
export type Order = z.infer<typeof orderSchema>;

/** From the form-encoded body of `POST /v1/checkout/sessions`. */
export function newOrder(id: string, form: URLSearchParams): Order {
  const price = (field: string): string | null => form.get(`line_items[0][price_data]${field}`);
  const metadata = [...form].flatMap(([key, value]) => {
    const name = /^metadata\[(\w+)\]$/.exec(key)?.[1];
    return name ? [[name, value] as const] : [];
  });
  return orderSchema.parse({
    id,
    name: price('[product_data][name]'),
    cents: Number(price('[unit_amount]')),
    currency: price('[currency]'),
    metadata: Object.fromEntries(metadata),
    successUrl: form.get('success_url'),
    cancelUrl: form.get('cancel_url'),
    created: Math.floor(Date.now() / 1000),
    state: 'open',
  });
}
