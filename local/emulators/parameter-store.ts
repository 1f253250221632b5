import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod';
import type { ParameterName } from '../../lambdas/resources.ts';
import { listen, type Service } from '../loopback.ts';

const requestSchema = z.object({ Name: z.string() });

/** Answers the one call that the functions make to Parameter Store, `GetParameter`. */
export function startParameterStore(values: Record<ParameterName, string>): Promise<Service> {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => {
        const { Name } = requestSchema.parse(body);
        const Value = Object.entries(values).find(([name]) => Name.endsWith(`/${name}`))?.[1];
        response
          .writeHead(Value ? 200 : 400, { 'content-type': 'application/x-amz-json-1.1' })
          .end(
            JSON.stringify(
              Value ? { Parameter: { Name, Value } } : { __type: 'ParameterNotFound' },
            ),
          );
      })
      .catch(() => response.writeHead(400).end());
  });
  return listen(server);
}
