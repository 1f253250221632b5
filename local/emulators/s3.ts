import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import S3rver from 's3rver';
import * as z from 'zod';
import { BUCKET } from '../../lambdas/resources.ts';
import { LIMITS, MEGABYTE } from '../../shared/limits.ts';
import { refuse } from '../../shared/problem.ts';
import { listen, readBody, type Service } from '../loopback.ts';
import { checkPost, TOO_LARGE, type PostRefusal } from './post-policy.ts';

const CORS_XML = `<CORSConfiguration><CORSRule><AllowedOrigin>*</AllowedOrigin><AllowedHeader>*</AllowedHeader>
${BUCKET.corsMethods.map((method) => `<AllowedMethod>${method}</AllowedMethod>`).join('')}
</CORSRule></CORSConfiguration>`;

const ANY_ORIGIN = { 'access-control-allow-origin': '*' };

const eventSchema = z.object({
  Records: z.tuple([
    z.looseObject({
      eventName: z.string(),
      s3: z.looseObject({ object: z.looseObject({ key: z.string() }) }),
    }),
  ]),
});

/** The message that S3 would send for this event of s3rver's, if any. */
function notificationFor(emitted: unknown): string | undefined {
  const event = eventSchema.parse(emitted);
  const [{ eventName, s3 }] = event.Records;
  if (!eventName.startsWith('ObjectCreated')) return undefined;
  if (!s3.object.key.startsWith(BUCKET.uploadPrefix)) return undefined;
  s3.object.key = s3.object.key.split('/').map(encodeURIComponent).join('/');
  return JSON.stringify(event);
}

function deny(response: ServerResponse, { problem }: PostRefusal): void {
  response
    .writeHead(problem.code === 'AccessDenied' ? 403 : 400, {
      ...ANY_ORIGIN,
      'content-type': 'application/xml',
    })
    .end(`<Error><Code>${problem.code}</Code><Message>${problem.message}</Message></Error>`);
}

function isSigned({ headers, method, url = '' }: IncomingMessage): boolean {
  return method === 'OPTIONS' || 'authorization' in headers || url.includes('X-Amz-Signature=');
}

/** s3rver behind a front that makes the bucket private and enforces upload policies. */
export async function startS3(
  directory: string,
  notify: (message: string) => void,
): Promise<Service> {
  const s3rver = new S3rver({
    directory,
    silent: true,
    vhostBuckets: false,
    configureBuckets: [{ name: BUCKET.name, configs: [CORS_XML] }],
  });
  await s3rver.configureBuckets();
  s3rver.on('event', (event) => {
    const message = notificationFor(event);
    if (message) notify(message);
  });
  const serve = s3rver.callback();
  const unguarded = await listen(createServer(serve));

  // s3rver shows an object while it is still writing it, so other requests wait for uploads to land.
  let landed: Promise<unknown> = Promise.resolve();

  async function upload(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await readBody(request, LIMITS.fileBytes + MEGABYTE);
    if (!body) return deny(response, TOO_LARGE);
    const headers = { 'content-type': request.headers['content-type'] ?? '' };
    const form = await new Response(body, { headers }).formData().catch(() => new FormData());
    const refusal = checkPost(form, BUCKET.name, new Date());
    if (refusal) return deny(response, refusal);

    const stored = fetch(`${unguarded.url}/${BUCKET.name}`, { method: 'POST', headers, body });
    landed = Promise.allSettled([landed, stored]).then(() => undefined);
    const answer = await stored;
    response.writeHead(answer.status, ANY_ORIGIN).end(await answer.text());
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method === 'POST') return upload(request, response);
    if (!isSigned(request)) return deny(response, refuse('AccessDenied', 'Access Denied'));
    await landed;
    serve(request, response);
  }

  const front = await listen(
    createServer((request, response) => {
      route(request, response).catch(() => response.destroy());
    }),
  );
  return {
    url: front.url,
    close: () => front.close().then(unguarded.close),
  };
}
