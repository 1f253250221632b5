import * as z from 'zod';
import { quoteIdOfUpload } from '../quotes/document-keys.ts';
import { QUOTE_ID_PATTERN } from '../quotes/stored-quote.ts';

const resumeSchema = z.object({
  quoteId: z.string(),
  /** The Textract job already started for each file. */
  textractJobs: z.record(z.string(), z.string()).default({}),
  polls: z.number().default(0),
  /** From an operator: start again a quote that a fault of ours had ended. */
  reopen: z.boolean().optional(),
});

const bucketEventSchema = z.object({
  Records: z.array(z.object({ s3: z.object({ object: z.object({ key: z.string() }) }) })),
});

/** Our own message: carry on with this quote, whoever started it. */
export type Resume = z.input<typeof resumeSchema>;

export interface Task extends z.output<typeof resumeSchema> {
  cause: 'upload' | 'resume';
}

function tasksIn(json: unknown): Task[] {
  const resume = resumeSchema.safeParse(json);
  if (resume.success) return [{ cause: 'resume', ...resume.data }];

  // S3's first message, `s3:TestEvent`, has no records.
  const records = bucketEventSchema.safeParse(json).data?.Records ?? [];
  return records.flatMap(({ s3 }) => {
    const quoteId = quoteIdOfUpload(decodeURIComponent(s3.object.key.replaceAll('+', ' ')));
    return quoteId ? [{ cause: 'upload', quoteId, textractJobs: {}, polls: 0 }] : [];
  });
}

/** The work that a queue message asks for. One that names no quote asks for none: no retry would help. */
export function parseTasks(body: string): Task[] {
  try {
    return tasksIn(JSON.parse(body)).filter((task) => QUOTE_ID_PATTERN.test(task.quoteId));
  } catch {
    return [];
  }
}
