import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import * as z from 'zod';
import { itemTable } from '../../lambdas/aws/item-table.ts';
import { startEmulatedStores, type EmulatedStores } from '../stack/emulated-stores.ts';

let stores: EmulatedStores;
beforeAll(async () => {
  stores = await startEmulatedStores();
});
afterAll(() => stores.stop());

function addOne(id: string) {
  const schema = z.object({ visitor_id: z.string(), count: z.number() });
  const table = itemTable(stores.database, 'wallets', schema);
  return table.change(id, (current) => ({ visitor_id: id, count: (current?.count ?? 0) + 1 }));
}

it('loses none of ten changes made at once', async () => {
  const changes = await Promise.all(Array.from({ length: 10 }, () => addOne('racing')));
  expect(Math.max(...changes.map(({ item }) => item!.count))).toBe(10);
});

it('counts a write once when the SDK sends it twice', async () => {
  stores.dynamoDb.middlewareStack.add((next) => (args) => next(args).then(() => next(args)), {
    name: 'sendTwice',
    step: 'build',
  });
  onTestFinished(() => void stores.dynamoDb.middlewareStack.remove('sendTwice'));
  expect(await addOne('repeated')).toMatchObject({ item: { count: 1 }, written: true });
});
