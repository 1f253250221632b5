// The few DynamoDB calls that the product makes. Each touches one item or one partition of an index.
import { ConditionalCheckFailedException, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  paginateQuery,
  PutCommand,
  UpdateCommand,
} from '@aws-sdk/lib-dynamodb';
import * as z from 'zod';
import { TABLES, type IndexSpec, type TableName } from '../resources.ts';
import { locate } from './locate.ts';

export type Attributes = Record<string, unknown>;

export interface IndexQuery {
  index: IndexSpec;
  partition: string;
  atMost: number;
  /** Keep only this many, those with the highest sort keys. */
  newest?: number;
}

export interface Tally {
  id: string;
  by: number;
  /** The change is refused where the count has already reached this. */
  limit: number;
  expiresAt: number;
}

export interface Database {
  read: (table: TableName, id: string) => Promise<Attributes | undefined>;
  /** False where the stored `revision` is not the expected one. Undefined expects no item. */
  write: (table: TableName, item: Attributes, expectedRevision: unknown) => Promise<boolean>;
  remove: (table: TableName, id: string) => Promise<void>;
  /** An index may lag a moment behind its table. */
  query: (table: TableName, query: IndexQuery) => Promise<{ id: string; sortKey: number }[]>;
  /** A retried call may count twice, which suits a limit and would not suit money. */
  tally: (tally: Tally) => Promise<boolean>;
}

async function passesCondition(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    if (error instanceof ConditionalCheckFailedException) return false;
    throw error;
  }
}

export function documentClient(client: DynamoDBClient): DynamoDBDocumentClient {
  return DynamoDBDocumentClient.from(client, { marshallOptions: { removeUndefinedValues: true } });
}

export function connectDatabase(
  dynamoDb = new DynamoDBClient(),
  nameOf: (table: TableName) => string = locate,
): Database {
  const client = documentClient(dynamoDb);
  const address = (table: TableName, id: string): { TableName: string; Key: Attributes } => ({
    TableName: nameOf(table),
    Key: { [TABLES[table].key]: id },
  });

  return {
    read: async (table, id) =>
      (await client.send(new GetCommand({ ...address(table, id), ConsistentRead: true }))).Item,

    write(table, Item, expected) {
      const condition =
        expected === undefined
          ? { ConditionExpression: 'attribute_not_exists(revision)' }
          : {
              ConditionExpression: 'revision = :expected',
              ExpressionAttributeValues: { ':expected': expected },
            };
      return passesCondition(
        client.send(new PutCommand({ TableName: nameOf(table), Item, ...condition })),
      );
    },

    async remove(table, id) {
      await client.send(new DeleteCommand(address(table, id)));
    },

    async query(table, { index, partition, atMost, newest }) {
      const pages = paginateQuery(
        { client, pageSize: newest },
        {
          TableName: nameOf(table),
          IndexName: index.name,
          KeyConditionExpression: `${index.partitionKey} = :partition AND ${index.sortKey} <= :atMost`,
          ExpressionAttributeValues: { ':partition': partition, ':atMost': atMost },
          ScanIndexForward: newest === undefined,
        },
      );
      const items: Attributes[] = [];
      for await (const { Items = [] } of pages) {
        items.push(...Items);
        if (newest !== undefined) break;
      }
      return items.map((item) => ({
        id: z.string().parse(item[TABLES[table].key]),
        sortKey: z.number().parse(item[index.sortKey]),
      }));
    },

    tally: ({ id, by, limit, expiresAt }) =>
      passesCondition(
        client.send(
          new UpdateCommand({
            ...address('counters', id),
            UpdateExpression: 'ADD tally :by SET expires_at = :expiresAt, #format = :format',
            ConditionExpression: 'attribute_not_exists(tally) OR tally < :limit',
            ExpressionAttributeNames: { '#format': 'format' },
            ExpressionAttributeValues: {
              ':by': by,
              ':limit': limit,
              ':expiresAt': expiresAt,
              ':format': 1,
            },
          }),
        ),
      ),
  };
}
