import type { Block } from '@aws-sdk/client-textract';
import * as z from 'zod';

/** An optional field may also arrive as null. */
function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

const geometrySchema = z.object({
  BoundingBox: z.object({
    Left: z.number(),
    Top: z.number(),
    Width: z.number(),
    Height: z.number(),
  }),
  Polygon: optional(z.array(z.object({ X: z.number(), Y: z.number() }))),
});

const childrenSchema = z
  .array(z.object({ Type: z.string(), Ids: z.array(z.string()) }))
  .transform((relationships) =>
    relationships.flatMap(({ Type, Ids }) => (Type === 'CHILD' ? [{ Type, Ids } as const] : [])),
  );

const blockSchema: z.ZodType<Block> = z.discriminatedUnion('BlockType', [
  z.object({ BlockType: z.literal('PAGE'), Page: optional(z.number()) }),
  z.object({
    BlockType: z.enum(['LINE', 'WORD']),
    Id: z.string(),
    Page: optional(z.number()),
    Text: z.string(),
    Confidence: z.number(),
    Geometry: geometrySchema,
    Relationships: optional(childrenSchema),
  }),
]);

/** Kinds of block that we do not use are passed over, so that a new one breaks nothing. */
const blocksSchema = z
  .array(z.looseObject({ BlockType: z.string() }))
  .transform((blocks): unknown[] =>
    blocks.filter(({ BlockType }) => ['PAGE', 'LINE', 'WORD'].includes(BlockType)),
  )
  .pipe(z.array(blockSchema));

export const pageReplySchema = z.object({ Blocks: blocksSchema });

export const startReplySchema = z.object({ JobId: z.string().min(1) });

export const jobReplySchema = z.object({
  JobStatus: z.enum(['IN_PROGRESS', 'SUCCEEDED', 'PARTIAL_SUCCESS', 'FAILED']),
  StatusMessage: optional(z.string()),
  DocumentMetadata: optional(z.object({ Pages: optional(z.number()) })),
  Warnings: optional(z.array(z.object({ Pages: optional(z.array(z.number())) }))),
  Blocks: optional(blocksSchema),
  NextToken: optional(z.string()),
});

export type JobReply = z.infer<typeof jobReplySchema>;
