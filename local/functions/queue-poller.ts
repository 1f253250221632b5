import { setTimeout as sleep } from 'node:timers/promises';
import {
  ChangeMessageVisibilityCommand,
  DeleteMessageCommand,
  ReceiveMessageCommand,
  type Message,
  type SQSClient,
} from '@aws-sdk/client-sqs';
import * as z from 'zod';
import type { LogSink } from '../child-process.ts';

const batchResponseSchema = z.object({ batchItemFailures: z.array(z.unknown()) });

const CRASH_RETRY_SECONDS = 1;

export interface PollerOptions {
  client: SQSClient;
  queueUrl: string;
  concurrency: number;
  invoke: (event: unknown) => Promise<unknown>;
  log: LogSink;
}

/** Stands in for Lambda's SQS event source, one message at a time. Returns the function that stops it. */
export function pollQueue({
  client,
  queueUrl,
  concurrency,
  invoke,
  log,
}: PollerOptions): () => void {
  const stopped = new AbortController();

  async function deliver({ MessageId, ReceiptHandle, Body, Attributes }: Message): Promise<void> {
    const record = {
      messageId: MessageId,
      receiptHandle: ReceiptHandle,
      body: Body,
      attributes: Attributes,
    };
    const message = { QueueUrl: queueUrl, ReceiptHandle };
    try {
      const { batchItemFailures } = batchResponseSchema.parse(await invoke({ Records: [record] }));
      if (batchItemFailures.length === 0) await client.send(new DeleteMessageCommand(message));
    } catch (error) {
      // AWS would wait out the visibility timeout. On a laptop that is twelve minutes of nothing.
      await client.send(
        new ChangeMessageVisibilityCommand({ ...message, VisibilityTimeout: CRASH_RETRY_SECONDS }),
      );
      throw error;
    }
  }

  async function poll(): Promise<void> {
    while (!stopped.signal.aborted) {
      try {
        const { Messages = [] } = await client.send(
          new ReceiveMessageCommand({
            QueueUrl: queueUrl,
            WaitTimeSeconds: 5,
            MessageSystemAttributeNames: ['All'],
          }),
          { abortSignal: stopped.signal },
        );
        for (const message of Messages) await deliver(message);
      } catch (error) {
        if (stopped.signal.aborted) return;
        log(`${String(error)}\n`);
        await sleep(200);
      }
    }
  }

  for (let worker = 0; worker < concurrency; worker++) void poll();
  return () => stopped.abort();
}
