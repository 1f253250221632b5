import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod';
import { SWEEP_INDEX, type TableName } from '../resources.ts';
import type { Attributes, Database } from './database.ts';

const MAX_ATTEMPTS = 25;

// A swept item's id ends in a random hex digit, which spreads the index's writes over partitions.
const SWEEP_SHARDS = Array.from({ length: 16 }, (_, digit) => digit.toString(16));

/** What the item should become, or undefined to leave it. It runs again if another writer wins. */
export type Change<Item> = (
  current: Item | undefined,
) => Item | undefined | Promise<Item | undefined>;

export interface Changed<Item> {
  /** The item as it now stands. */
  item: Item | undefined;
  written: boolean;
}

export interface ItemTable<Item> {
  get: (id: string) => Promise<Item | undefined>;
  change: (id: string, change: Change<Item>) => Promise<Changed<Item>>;
  /** Leaves an item that is already there as it is. */
  create: (id: string, item: Item) => Promise<void>;
  remove: (id: string) => Promise<void>;
  /** The ids whose `sweep_at` is at or before the given time. */
  dueForSweep: (epochMs: number) => Promise<string[]>;
}

function indexed(id: string, item: Attributes): Attributes {
  if (item[SWEEP_INDEX.sortKey] === undefined) return item;
  return { ...item, [SWEEP_INDEX.partitionKey]: id.slice(-1).toLowerCase() };
}

/** Items that change only by one write, conditional on the revision that was read. */
export function itemTable<Item extends Attributes>(
  database: Database,
  table: TableName,
  schema: z.ZodType<Item>,
): ItemTable<Item> {
  async function read(id: string): Promise<{ item?: Item; revision?: unknown }> {
    const stored = await database.read(table, id);
    return stored ? { item: schema.parse(stored), revision: stored.revision } : {};
  }

  async function change(id: string, apply: Change<Item>): Promise<Changed<Item>> {
    const revision = randomUUID();
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const current = await read(id);
      // The SDK repeats a write whose reply was lost, and the repeat fails its own condition.
      if (current.revision === revision) return { item: current.item, written: true };
      const next = await apply(current.item);
      if (!next) return { item: current.item, written: false };
      if (await database.write(table, indexed(id, { ...next, revision }), current.revision)) {
        return { item: next, written: true };
      }
      if (attempt > 2) await sleep(Math.random() * 10 * attempt);
    }
    throw new Error(`Too many writers on one item of ${table}`);
  }

  return {
    get: async (id) => (await read(id)).item,
    change,
    async create(id, item) {
      await database.write(table, indexed(id, { ...item, revision: randomUUID() }), undefined);
    },
    remove: (id) => database.remove(table, id),
    async dueForSweep(atMost) {
      const shards = await Promise.all(
        SWEEP_SHARDS.map((partition) =>
          database.query(table, { index: SWEEP_INDEX, partition, atMost }),
        ),
      );
      return shards.flat().map(({ id }) => id);
    },
  };
}
