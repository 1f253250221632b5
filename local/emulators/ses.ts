import { createRequire } from 'node:module';
import * as z from 'zod';
import { LOOPBACK, serviceOf, type Service } from '../loopback.ts';

const mailSchema = z.object({
  from: z.string(),
  replyTo: z.array(z.string()),
  destination: z.object({ to: z.array(z.string()) }),
  subject: z.string(),
  body: z.object({ html: z.string().default(''), text: z.string().default('') }),
  /** Content is base64. */
  attachments: z.array(
    z.object({ content: z.string(), contentType: z.string(), filename: z.string() }),
  ),
  /** Epoch seconds. */
  at: z.number(),
});

export type SentMail = z.infer<typeof mailSchema>;

export interface Ses extends Service {
  /** Oldest first. It is kept in memory only. */
  sent: () => Promise<SentMail[]>;
}

export async function startSes(): Promise<Ses> {
  // Its default export reaches `import` wrapped or not, depending on the loader.
  const emulator = createRequire(import.meta.url)(
    'aws-ses-v2-local',
  ) as typeof import('aws-ses-v2-local');
  const service = serviceOf(await emulator.default({ host: LOOPBACK, port: 0 }));
  return {
    ...service,
    async sent() {
      const store: unknown = await (await fetch(`${service.url}/store`)).json();
      return z.object({ emails: z.array(mailSchema) }).parse(store).emails;
    },
  };
}
