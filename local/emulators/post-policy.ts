// s3rver stores any form that it is sent. This holds a presigned POST to its policy, as S3 does.
import { createHmac } from 'node:crypto';
import * as z from 'zod';
import { refuse, type Refusal } from '../../shared/problem.ts';
import { CREDENTIALS } from './credentials.ts';

export type PostRefusal = Refusal<'AccessDenied' | 'EntityTooLarge' | 'InvalidArgument'>;

export const TOO_LARGE: PostRefusal = refuse(
  'EntityTooLarge',
  'Your proposed upload exceeds the maximum allowed size',
);

const policySchema = z.object({
  expiration: z.string(),
  conditions: z.array(
    z.union([
      z.tuple([z.literal('content-length-range'), z.number(), z.number()]),
      z.record(z.string(), z.string()),
    ]),
  ),
});

function signatureOf(policy: string, credential: string): string {
  const scope = credential.split('/').slice(1);
  const signingKey = scope.reduce(
    (key, part) => createHmac('sha256', key).update(part).digest(),
    Buffer.from(`AWS4${CREDENTIALS.secretAccessKey}`),
  );
  return createHmac('sha256', signingKey).update(policy).digest('hex');
}

export function checkPost(form: FormData, bucket: string, now: Date): PostRefusal | undefined {
  // S3 ignores whatever follows the file.
  const fields = new Map([['bucket', bucket]]);
  for (const [name, value] of form) {
    if (name === 'file') break;
    if (name !== 'bucket' && typeof value === 'string') fields.set(name.toLowerCase(), value);
  }
  const file = form.get('file');
  if (file === null || !fields.has('key')) {
    return refuse('InvalidArgument', 'POST requires a key and then exactly one file');
  }

  const encoded = fields.get('policy') ?? '';
  if (
    fields.get('x-amz-signature') !== signatureOf(encoded, fields.get('x-amz-credential') ?? '')
  ) {
    return refuse('AccessDenied', 'The signature does not match');
  }
  const policy = policySchema.parse(JSON.parse(Buffer.from(encoded, 'base64').toString()));
  if (now > new Date(policy.expiration)) return refuse('AccessDenied', 'The policy has expired');

  const size = typeof file === 'string' ? Buffer.byteLength(file) : file.size;
  for (const condition of policy.conditions) {
    if (Array.isArray(condition)) {
      if (size > condition[2]) return TOO_LARGE;
    } else if (
      Object.entries(condition).some(([name, value]) => fields.get(name.toLowerCase()) !== value)
    ) {
      return refuse('AccessDenied', 'A field does not match the policy');
    }
  }
  return undefined;
}
