// Stands in for API Gateway: an HTTP request becomes a version 2.0 event, and the answer a response.
import type { IncomingMessage, ServerResponse } from 'node:http';
import * as z from 'zod';
import type { FunctionName } from '../../lambdas/functions.ts';
import { ORIGIN_HEADER } from '../../lambdas/resources.ts';
import { API_PREFIX, ROUTE_NAMES, ROUTES } from '../../shared/api/routes.ts';
import { MEGABYTE } from '../../shared/limits.ts';
import type { Backend } from '../backend.ts';
import { readBody } from '../loopback.ts';

const GATEWAY_BODY_BYTES = 10 * MEGABYTE;

const resultSchema = z.object({
  statusCode: z.number(),
  headers: z.record(z.string(), z.string()),
  cookies: z.array(z.string()).default([]),
  body: z.string(),
  isBase64Encoded: z.boolean().default(false),
});

const MATCHERS = ROUTE_NAMES.map((name) => {
  const { method, path } = ROUTES[name];
  const routeKey = `${method} ${API_PREFIX}${path}`;
  return {
    name,
    routeKey,
    pattern: new RegExp(`^${routeKey.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  };
});

function findRoute(request: string): { name: FunctionName; routeKey: string; parameters?: object } {
  for (const { name, routeKey, pattern } of MATCHERS) {
    const match = pattern.exec(request);
    if (match) return { name, routeKey, parameters: match.groups };
  }
  return { name: 'unknown-route', routeKey: '$default' };
}

export async function serveApi(
  { api, environment }: Backend,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  const timeEpoch = Date.now();
  const body = await readBody(request, GATEWAY_BODY_BYTES);
  if (!body) {
    const error = { code: 'body_too_large', message: 'The request body is too large.' };
    response.writeHead(413, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
    return;
  }

  const { name, routeKey, parameters } = findRoute(`${request.method} ${url.pathname}`);
  const result = resultSchema.parse(
    await api.invoke(name, {
      version: '2.0',
      routeKey,
      rawPath: url.pathname,
      rawQueryString: url.search.slice(1),
      queryStringParameters: url.search ? Object.fromEntries(url.searchParams) : undefined,
      headers: {
        ...request.headers,
        // What CloudFront adds on the way.
        [ORIGIN_HEADER]: environment.ORIGIN_SECRET,
        'cloudfront-viewer-address': `${request.socket.remoteAddress}:${request.socket.remotePort}`,
      },
      pathParameters: parameters,
      requestContext: {
        timeEpoch,
        http: {
          method: request.method,
          path: url.pathname,
          sourceIp: request.socket.remoteAddress,
        },
      },
      body: body.toString('base64'),
      isBase64Encoded: true,
    }),
  );
  response
    .writeHead(result.statusCode, { ...result.headers, 'set-cookie': result.cookies })
    .end(Buffer.from(result.body, result.isBase64Encoded ? 'base64' : 'utf8'));
}
