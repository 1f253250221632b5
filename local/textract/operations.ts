import { randomBytes } from 'node:crypto';
import { GetObjectCommand, type S3Client } from '@aws-sdk/client-s3';
import type { Block, GetDocumentTextDetectionResponse } from '@aws-sdk/client-textract';
import * as z from 'zod';
import { MEGABYTE } from '../../shared/limits.ts';
import { TextractError } from './textract-error.ts';

const MOST_SYNCHRONOUS_BYTES = 10 * MEGABYTE;
const MOST_JOB_PAGES = 3000;
const MOST_BLOCKS_A_REPLY = 1000;
/** Textract keeps a job for a week. Here the oldest is forgotten, to bound memory. */
const MOST_JOBS = 100;
const MODEL = { DetectDocumentTextModelVersion: '1.0' };

const s3ObjectSchema = z.object({ S3Object: z.object({ Bucket: z.string(), Name: z.string() }) });
const detectSchema = z.object({
  Document: z.union([z.object({ Bytes: z.string().min(1) }), s3ObjectSchema]),
});
const startSchema = z.object({
  DocumentLocation: s3ObjectSchema,
  ClientRequestToken: z
    .string()
    .regex(/^[\w-]{1,64}$/)
    .optional(),
});
const getSchema = z.object({
  JobId: z.string(),
  MaxResults: z.number().int().min(1).default(MOST_BLOCKS_A_REPLY),
  NextToken: z.string().regex(/^\d+$/).optional(),
});

type Operation = (request: unknown) => Promise<object>;
export type DetectBlocks = (bytes: Uint8Array, mostPages: number) => Promise<Block[]>;

interface Job {
  token: string | undefined;
  location: string;
  outcome: GetDocumentTextDetectionResponse;
}

/** Textract's three text-detection operations, by their names on the wire. */
export function textractOperations(
  s3: S3Client,
  detectBlocks: DetectBlocks,
): Map<string, Operation> {
  const jobs = new Map<string, Job>();

  const detect: Operation = async (request) => {
    const { Document } = detectSchema.parse(request);
    const bytes =
      'Bytes' in Document ? Buffer.from(Document.Bytes, 'base64') : await download(s3, Document);
    if (bytes.length > MOST_SYNCHRONOUS_BYTES) {
      throw new TextractError('DocumentTooLargeException', 'The document is over 10 MB.');
    }
    const Blocks = (await detectBlocks(bytes, 1)).map((block) => ({ ...block, Page: undefined }));
    return { ...MODEL, DocumentMetadata: { Pages: 1 }, Blocks };
  };

  const start: Operation = async (request) => {
    const { DocumentLocation, ClientRequestToken: token } = startSchema.parse(request);
    const bytes = await download(s3, DocumentLocation);
    const location = JSON.stringify(DocumentLocation);
    for (const [JobId, job] of jobs) {
      if (!token || job.token !== token) continue;
      if (job.location === location) return { JobId };
      throw new TextractError(
        'IdempotentParameterMismatchException',
        'The token was used for another document.',
      );
    }

    const JobId = randomBytes(32).toString('hex');
    const job: Job = { token, location, outcome: { JobStatus: 'IN_PROGRESS' } };
    jobs.set(JobId, job);
    for (const old of [...jobs.keys()].slice(0, -MOST_JOBS)) jobs.delete(old);
    void detectBlocks(bytes, MOST_JOB_PAGES)
      .then(succeeded, failed)
      .then((outcome) => (job.outcome = outcome));
    return { JobId };
  };

  const get: Operation = async (request) => {
    const { JobId, MaxResults, NextToken } = getSchema.parse(request);
    const outcome = jobs.get(JobId)?.outcome;
    if (!outcome) throw new TextractError('InvalidJobIdException', 'There is no such job.');
    const from = Number(NextToken ?? 0);
    const to = from + Math.min(MaxResults, MOST_BLOCKS_A_REPLY);
    const more = to < (outcome.Blocks?.length ?? 0);
    return {
      ...MODEL,
      ...outcome,
      Blocks: outcome.Blocks?.slice(from, to),
      NextToken: more ? String(to) : undefined,
    };
  };

  return new Map([
    ['Textract.DetectDocumentText', detect],
    ['Textract.StartDocumentTextDetection', start],
    ['Textract.GetDocumentTextDetection', get],
  ]);
}

function succeeded(Blocks: Block[]): GetDocumentTextDetectionResponse {
  const Pages = Blocks.filter(({ BlockType }) => BlockType === 'PAGE').length;
  return { JobStatus: 'SUCCEEDED', DocumentMetadata: { Pages }, Blocks };
}

function failed(error: unknown): GetDocumentTextDetectionResponse {
  if (error instanceof TextractError)
    return { JobStatus: 'FAILED', StatusMessage: 'INVALID_DOCUMENT_TYPE' };
  console.error(error);
  return { JobStatus: 'FAILED', StatusMessage: 'INTERNAL_SERVER_ERROR' };
}

async function download(
  s3: S3Client,
  { S3Object }: z.infer<typeof s3ObjectSchema>,
): Promise<Uint8Array> {
  const command = new GetObjectCommand({ Bucket: S3Object.Bucket, Key: S3Object.Name });
  const object = await s3.send(command).catch(() => undefined);
  if (object?.Body) return object.Body.transformToByteArray();
  throw new TextractError('InvalidS3ObjectException', 'Unable to get the object from S3.');
}
