// Checks that need no labels: variants of a text, private details, fuzzing and growth.
import { pagesFromText } from '../../../lambdas/analysis/documents/text-pages.ts';
import type { Verdict } from '../../../shared/analysis/verdict.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { CorpusDocument } from '../corpus.ts';
import { seeded } from '../drawing/seeded.ts';
import { analyze, cpuMilliseconds, judgePages, millisecondsToJudge } from './analyze.ts';
import type { Check } from './figures.ts';

const VARIANTS: Record<string, (text: string) => Buffer> = {
  'CRLF line ends': (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('•', '\x95'), 'latin1'),
  capitals: (text) => Buffer.from(text.toUpperCase()),
  'lower case': (text) => Buffer.from(text.toLowerCase()),
  'no-break spaces': (text) => Buffer.from(text.replaceAll(' ', '\u00A0')),
  'trailing spaces': (text) => Buffer.from(text.replaceAll('\n', '  \n')),
  // In a table the comma's place is kept, so that the columns stay where they were.
  'no thousands commas': (text) =>
    Buffer.from(
      text
        .replace(/(?<=  )([-(]?\$?\d+),(\d{3})(?![\d,])/g, ' $1$2')
        .replace(/(\$\d+),(\d{3})(?![\d,])/g, '$1$2'),
    ),
};

/** A phone number, an e-mail address, or a house number with its street. */
const PRIVATE_DETAIL = /555.01\d\d|\w+@example\.com|\d+ [A-Z][a-z]+ (?:Ln|Ct|Ave|Rd|Dr|Pkwy|St)\b/g;
const COMPANY_NAME = /\b[A-Z][a-z]+(?= (?:Heating (?:&|and)|Mechanical|HVAC LLC|Home Services))/g;
const STALL_MILLISECONDS = 1000;

function gistOf({ status, total_quote_amount, overall_score, analysis_data }: Verdict): string {
  const jobs = analysis_data.jobs.map(({ job }) => job);
  const flags = analysis_data.red_flags.map(({ code }) => code);
  return [status, total_quote_amount, overall_score, ...jobs, ...flags].join(' ');
}

export async function variantChecks(document: CorpusDocument, verdict: Verdict): Promise<Check[]> {
  const checks: Check[] = [];
  for (const [name, vary] of Object.entries(VARIANTS)) {
    const gist = gistOf((await analyze([vary(document.text)], document.labels.zip)).verdict);
    const note = `${name}: "${gistOf(verdict)}" became "${gist}"`;
    checks.push({ figure: 'variants', counted: gist === gistOf(verdict), note });
  }
  return checks;
}

export function privacyCheck({ text }: CorpusDocument, verdict: Verdict): Check {
  const details = [...(text.match(PRIVATE_DETAIL) ?? []), ...(text.match(COMPANY_NAME) ?? [])];
  const leaked = details.filter((detail) => JSON.stringify(verdict).includes(detail));
  return { figure: 'private', counted: leaked.length === 0, note: leaked.join(', ') };
}

/** Cuts the text at random, and repeats some of the scraps hundreds of times. */
export function fuzzCheck({ text, labels }: CorpusDocument): Check {
  const random = seeded(text);
  const scraps = Array.from({ length: 60 }, () => {
    const start = random(0, text.length);
    if (random(0, 1) < 0.8) return text.slice(start, start + random(1, 200));
    return text.slice(start, start + random(1, 7)).repeat(random(100, 1500));
  });
  try {
    const time = cpuMilliseconds(() => judgePages(pagesFromText(scraps.join('')), labels.zip));
    return { figure: 'fuzz', counted: time < STALL_MILLISECONDS, note: `${time.toFixed(0)} ms` };
  } catch (error) {
    return { figure: 'fuzz', counted: false, note: String(error) };
  }
}

/** The time to judge the documents run together, at a quarter, a half and the whole of the limit. */
export function growthRow(documents: CorpusDocument[]): string {
  const joined = documents.map(({ text }) => text.replaceAll('\f', '')).join('\n');
  const times = [0.25, 0.5, 1].map((share) => {
    const length = share * LIMITS.textCharacters;
    const pages = pagesFromText(''.padEnd(length, joined));
    return `${millisecondsToJudge(pages, documents[0]!.labels.zip).toFixed(0)} ms at ${length}`;
  });
  return `Growth: ${times.join(', ')} characters; target linear`;
}
