import type { Page } from '../documents/page.ts';
import { readByRules } from './by-rules.ts';
import { alsoNamed } from './doubts/also-named.ts';
import { DOUBTS } from './doubts/messages.ts';
import { modelNumbersIn } from './equipment/model-numbers.ts';
import { entriesOf } from './money/entries.ts';
import { linesNotTaken, partsLaborOf } from './money/line-items.ts';
import { possibleTotals } from './money/total.ts';
import type { Choice } from './options/choice.ts';
import type { Fact, Quote, QuoteOption } from './quote.ts';
import type { Statement } from './statements.ts';
import { dateOf } from './text/date.ts';
import { rowsOf } from './text/rows.ts';
import { isPrinted } from './weighing/printed-numbers.ts';
import { settle } from './weighing/settle.ts';
import { newEquipmentText } from './work/new-equipment.ts';

const MOST_MODEL_NUMBERS = 20;
const IN_DOUBT = 0.5;

function modelNumbersOf(statements: Statement[]): Fact<string>[] {
  const facts = statements.flatMap((statement) =>
    modelNumbersIn(newEquipmentText(statement)).map(
      (value) => [value, { value, evidence: statement.evidence, confidence: 0.9 }] as const,
    ),
  );
  return [...new Map(facts).values()].slice(0, MOST_MODEL_NUMBERS);
}

function optionsOf(choice: Choice | undefined): QuoteOption[] {
  return (choice?.options ?? []).flatMap(({ label, offer }) => {
    const { total } = offer.price;
    const jobs = offer.jobTrouble ? [] : offer.jobs;
    return total ? [{ label, total, jobs, chosen: offer === choice?.chosen }] : [];
  });
}

/** Reads a quote from its pages. What cannot be trusted is still filled in, beside a `doubt`. */
export function readQuote(pages: Page[], decide = settle): Quote {
  const rows = pages.flatMap(rowsOf);
  const { findings, reason, areJobsSure } = decide(readByRules(rows, pages));
  const { statements, choice, offer, lineItems, sums, fromImage } = findings;
  const { total } = offer.price;
  return {
    total,
    isTotalWorkedOut: total && !isPrinted(statements, total.value),
    possibleTotals: reason ? possibleTotals(entriesOf(statements), total?.value) : [],
    jobs:
      reason && !areJobsSure
        ? offer.jobs.map((job) => ({ ...job, confidence: IN_DOUBT }))
        : offer.jobs,
    alsoNamed: alsoNamed(findings),
    lineItems,
    notTaken: linesNotTaken(offer.statements),
    // A sum that OCR misread would be a false charge against the contractor.
    sums: fromImage ? { ...sums, mismatch: undefined } : sums,
    options: optionsOf(choice),
    partsLabor: partsLaborOf(lineItems, offer.entries, total?.value),
    date: dateOf(rows),
    modelNumbers: modelNumbersOf(offer.statements),
    passages: rows.map(({ evidence }) => ({ text: evidence.text, evidence })),
    doubt: reason && DOUBTS[reason],
  };
}
