import { parseArgs } from 'node:util';
import { GetQueueUrlCommand, SQSClient } from '@aws-sdk/client-sqs';
import * as z from 'zod';
import { stageName } from '../infra/names.ts';
import { redrive } from '../lambdas/analysis/redrive.ts';
import { QUEUE } from '../lambdas/resources.ts';

const HELP = `Usage: npm run redrive -- --stage NAME

Runs again, at no charge to their owners, the quotes whose messages reached the dead-letter queue.
It uses your AWS credentials and region. Mend the fault first, or they will only fail again.`;

async function run(): Promise<void> {
  const { values } = parseArgs({
    options: { stage: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(HELP);
  const { stage } = values;
  if (!stage) throw new Error('Name the stage with --stage.');

  const client = new SQSClient();
  const urlOf = async (queue: string): Promise<string> =>
    z
      .string()
      .parse(
        (await client.send(new GetQueueUrlCommand({ QueueName: stageName(stage, queue) })))
          .QueueUrl,
      );
  const moved = await redrive(client, await urlOf(QUEUE.parkedName), await urlOf(QUEUE.name));
  console.log(`Quotes queued again: ${moved}`);
}

await run().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
