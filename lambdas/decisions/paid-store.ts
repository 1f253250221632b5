import { randomUUID } from 'node:crypto';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { paginateScan, PutCommand } from '@aws-sdk/lib-dynamodb';
import * as z from 'zod';
import { paidPriceSchema, type PaidPrice } from '../../shared/decisions/paid/paid-price.ts';
import { documentClient } from '../aws/database.ts';
import { locate } from '../aws/locate.ts';

const FORMAT = 1;
const rowSchema = paidPriceSchema.extend({ format: z.literal(FORMAT) });

export interface PaidStore {
  add: (price: PaidPrice) => Promise<void>;
  all: () => Promise<PaidPrice[]>;
}

/** A row's key is random and it carries no time, so nothing in it leads back to a quote. */
export function createPaidStore(
  dynamoDb = new DynamoDBClient(),
  name = locate('paidPrices'),
): PaidStore {
  const client = documentClient(dynamoDb);
  return {
    async add(price) {
      const Item = { row_id: randomUUID(), format: FORMAT, ...price };
      await client.send(new PutCommand({ TableName: name, Item }));
    },

    async all() {
      const prices: PaidPrice[] = [];
      for await (const { Items = [] } of paginateScan({ client }, { TableName: name })) {
        prices.push(...Items.map((item) => paidPriceSchema.parse(rowSchema.parse(item))));
      }
      return prices;
    },
  };
}
