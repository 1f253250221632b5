import { CreateQueueCommand, GetQueueAttributesCommand, SQSClient } from '@aws-sdk/client-sqs';
import { buildApp } from 'fauxqs';
import * as z from 'zod';
import { QUEUE } from '../../lambdas/resources.ts';
import { LOOPBACK, type Service } from '../loopback.ts';
import { clientConfig } from './credentials.ts';

export interface Queues extends Service {
  client: SQSClient;
  analysisUrl: string;
  deadLetterUrl: string;
  parkedUrl: string;
}

/** The queues live in memory. `requeueUnfinished` makes up for that after a restart. */
export async function startSqs(): Promise<Queues> {
  // `startFauxqs` would listen on every interface.
  const app = buildApp({ logger: false });
  const url = await app.listen({ host: LOOPBACK, port: 0 });
  const client = new SQSClient({ ...clientConfig(url), useQueueUrlAsEndpoint: false });

  async function createQueue(QueueName: string, Attributes = {}): Promise<string> {
    const { QueueUrl } = await client.send(new CreateQueueCommand({ QueueName, Attributes }));
    return z.string().parse(QueueUrl);
  }

  const deadLetterUrl = await createQueue(QUEUE.deadLetterName);
  const { Attributes } = await client.send(
    new GetQueueAttributesCommand({ QueueUrl: deadLetterUrl, AttributeNames: ['QueueArn'] }),
  );
  const analysisUrl = await createQueue(QUEUE.name, {
    VisibilityTimeout: String(QUEUE.visibilitySeconds),
    RedrivePolicy: JSON.stringify({
      deadLetterTargetArn: Attributes?.QueueArn,
      maxReceiveCount: QUEUE.maxReceiveCount,
    }),
  });

  const parkedUrl = await createQueue(QUEUE.parkedName);

  async function close(): Promise<void> {
    client.destroy();
    await app.close();
  }
  return { url, client, analysisUrl, deadLetterUrl, parkedUrl, close };
}
