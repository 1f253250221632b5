import * as z from 'zod';
import { forkModule, stopChild, type LogSink } from '../child-process.ts';
import type { Service } from '../loopback.ts';

export async function startTextract(env: Record<string, string>, log: LogSink): Promise<Service> {
  const child = forkModule(new URL('textract-process.ts', import.meta.url), env, log);
  const url = await new Promise((resolve, reject) => {
    child.once('message', resolve);
    child.once('exit', () => reject(new Error('The OCR engine did not start')));
  });
  return { url: z.url().parse(url), close: () => stopChild(child) };
}
