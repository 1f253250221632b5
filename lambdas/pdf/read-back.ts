// Opens a finished PDF with another library than the one that wrote it, for the tests.
import * as z from 'zod';
import { loadPdfjs } from '../analysis/documents/pdf/load-pdfjs.ts';

/** In points, from the bottom left of the page. */
interface PrintedRun {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

interface Printed {
  text: string;
  pages: PrintedRun[][];
  links: string[];
  info: object;
}

const linkSchema = z.object({ url: z.string() });

export async function readBack(bytes: Uint8Array): Promise<Printed> {
  const pdfjs = await loadPdfjs();
  const document = await pdfjs.getDocument({ data: bytes.slice(), verbosity: 0 }).promise;
  const pages: PrintedRun[][] = [];
  const links: string[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    pages.push(
      items.flatMap((item) => {
        if (!('str' in item) || item.str.trim() === '') return [];
        const [size = 0, , , , left = 0, baseline = 0] = item.transform.map(Number);
        return { text: item.str, left, right: left + item.width, baseline, size };
      }),
    );
    links.push(...(await page.getAnnotations()).map((link) => linkSchema.parse(link).url));
  }
  const { info } = await document.getMetadata();
  await document.destroy();
  const text = pages
    .flat()
    .map((run) => run.text)
    .join(' ')
    .replace(/\s+/g, ' ');
  return { text, pages, links, info };
}

function overlap(one: PrintedRun, other: PrintedRun): boolean {
  const [lower, upper] = one.baseline < other.baseline ? [one, other] : [other, one];
  const sideBySide = one.right <= other.left + 0.5 || other.right <= one.left + 0.5;
  return !sideBySide && upper.baseline - 0.2 * upper.size < lower.baseline + 0.7 * lower.size;
}

/** The text that runs into a margin, or into other text. */
export function misprints({ pages }: Printed): string[] {
  return pages.flatMap((runs) =>
    runs
      .filter(
        (run) =>
          run.left < 53.5 ||
          run.right > 558.5 ||
          run.baseline < 30 ||
          runs.some((other) => other !== run && overlap(run, other)),
      )
      .map(({ text }) => text),
  );
}
