// SES reports bounces and complaints through SNS. Mailing those addresses again gets a sender suspended.
import type { SNSEvent } from 'aws-lambda';
import * as z from 'zod';
import { connectDatabase } from '../aws/database.ts';
import { log } from '../aws/log.ts';
import { createRecipientStore } from './recipient-store.ts';

const addressesSchema = z.array(z.object({ emailAddress: z.string() }));

// A full mailbox or an away message is a transient bounce, and blocks nobody.
const feedbackSchema = z.union([
  z
    .object({
      bounce: z.object({ bounceType: z.literal('Permanent'), bouncedRecipients: addressesSchema }),
    })
    .transform(({ bounce }) => ({
      reason: 'bounce' as const,
      addresses: bounce.bouncedRecipients,
    })),
  z
    .object({ complaint: z.object({ complainedRecipients: addressesSchema }) })
    .transform(({ complaint }) => ({
      reason: 'complaint' as const,
      addresses: complaint.complainedRecipients,
    })),
]);

const recipients = createRecipientStore(connectDatabase());

export async function handler({ Records }: SNSEvent): Promise<void> {
  for (const { Sns } of Records) {
    // SES checks a new topic with a line of plain text.
    const feedback = Sns.Message.startsWith('{')
      ? feedbackSchema.safeParse(JSON.parse(Sns.Message)).data
      : undefined;
    if (!feedback) continue;
    for (const { emailAddress } of feedback.addresses)
      await recipients.block(emailAddress, feedback.reason);
    log('recipient_blocked', { reason: feedback.reason });
  }
}
