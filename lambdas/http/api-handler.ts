import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import type * as z from 'zod';
import { ERROR_STATUS, type ApiErrorCode } from '../../shared/api/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { ok, refuse, type Result } from '../../shared/problem.ts';
import { logError, type MetricName } from '../aws/log.ts';
import { callerOf, type Caller } from './caller.ts';
import { Reply } from './reply.ts';

export type Answer<Value> = Result<Value, ApiErrorCode>;
export type ApiResponse = APIGatewayProxyStructuredResultV2;
export type ApiHandler = (event: APIGatewayProxyEventV2) => Promise<ApiResponse>;

function toResponse(answer: Answer<unknown>): ApiResponse {
  const value = answer.ok ? answer.value : { error: answer.problem };
  const { parts } = value instanceof Reply ? value : Reply.json(value);
  return {
    ...parts,
    statusCode: answer.ok ? 200 : ERROR_STATUS[answer.problem.code],
    headers: { ...parts.headers, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' },
  };
}

export function rawBody(event: APIGatewayProxyEventV2): Buffer {
  return Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
}

function parseJson(event: APIGatewayProxyEventV2): Answer<unknown> {
  const bytes = rawBody(event);
  if (bytes.length > LIMITS.jsonBodyBytes) {
    return refuse('body_too_large', `The request body is over ${LIMITS.jsonBodyBytes / 1024} KB.`);
  }
  try {
    // TextDecoder drops the byte order mark that Windows tools put first.
    return ok(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return refuse('bad_request', 'The request body is not valid JSON.');
  }
}

function describe(error: z.ZodError): string {
  return error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

export function apiHandler(
  answer: (event: APIGatewayProxyEventV2) => Answer<unknown> | Promise<Answer<unknown>>,
  errorMetric?: MetricName,
): ApiHandler {
  return async (event) => {
    try {
      return toResponse(await answer(event));
    } catch (error) {
      logError('request_failed', error, { route: event.routeKey }, errorMetric);
      return toResponse(
        refuse('internal_error', 'Something went wrong on our side. Please try again.'),
      );
    }
  };
}

export function jsonHandler<Body>(
  schema: z.ZodType<Body>,
  answer: (body: Body, caller: Caller) => Answer<unknown> | Promise<Answer<unknown>>,
): ApiHandler {
  return apiHandler((event) => {
    const json = parseJson(event);
    if (!json.ok) return json;
    const body = schema.safeParse(json.value);
    if (!body.success) return refuse('bad_request', describe(body.error));
    return answer(body.data, callerOf(event));
  });
}
