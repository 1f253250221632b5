import type { Mark } from '../../../shared/api/quotes.ts';
import type { JobId } from '../../../shared/jobs/catalogue.ts';
import type { JobFacts } from '../../../shared/jobs/job-facts.ts';
import type { Cents } from '../../../shared/money.ts';
import type { Problem } from '../../../shared/problem.ts';

/** Where a fact stands in the document. It holds the quote's own words, so only the owner sees it. */
export type Evidence = Omit<Mark, 'fact'>;

export interface Fact<Value> {
  value: Value;
  evidence: Evidence[];
  /** From 0 to 1. */
  confidence: number;
  /** The owner gave or confirmed it, so it is not questioned again. */
  fromOwner?: true;
}

/** One visual row of the document, its cells joined by two spaces. */
export interface Passage {
  text: string;
  evidence: Evidence;
}

export interface LineItem {
  /** From our own vocabulary ("Permit", "Water heater"), since it is shown to anyone with the link. */
  label: string;
  /** `outside` is work that no job of the catalogue covers, such as a breaker or a water heater. */
  role: 'job' | 'part' | 'labor' | 'fee' | 'included' | 'outside' | 'unknown';
  job?: JobId;
  quantity?: number;
  unit?: 'lb' | 'hour' | 'ft';
  unitPrice?: Cents;
  amount?: Cents;
  evidence: Evidence[];
}

/** The figures around the total. Discounts and rebates are positive amounts. */
export interface Sums {
  subtotal?: Fact<Cents>;
  discount?: Fact<Cents>;
  tax?: Fact<Cents>;
  deposit?: Fact<Cents>;
  balance?: Fact<Cents>;
  rebates?: Fact<Cents>;
  monthlyPayment?: Fact<Cents>;
  /** What the lines or the subtotal come to, where that is surely not the figure that is printed. */
  mismatch?: Fact<{ printed: Cents; computed: Cents }>;
}

export interface QuoteOption {
  /** From our own vocabulary ("Better", "Option 2"). */
  label: string;
  total: Fact<Cents>;
  jobs: Fact<JobFacts>[];
  /** The one that the quote's own total and jobs describe: the selected one, else the cheapest. */
  chosen: boolean;
}

export interface Quote {
  /** After the contractor's discounts, with tax, before deposits, outside rebates and financing. */
  total?: Fact<Cents>;
  /** The document does not print the total, so the reader worked it out. */
  isTotalWorkedOut?: boolean;
  /** Amounts that may be the total, likeliest first, where the reader is unsure. */
  possibleTotals: Cents[];
  jobs: Fact<JobFacts>[];
  /** Other jobs that the document names, which the price may turn out to fit better. */
  alsoNamed?: JobId[];
  lineItems: LineItem[];
  /** Add-ons that are offered, recommended or declined, and are no part of the total. */
  notTaken: LineItem[];
  sums: Sums;
  /** Empty unless the quote offers several systems. */
  options: QuoteOption[];
  /** The quote's own split. */
  partsLabor?: Fact<{ parts: Cents; labor: Cents }>;
  /** An ISO day. */
  date?: Fact<string>;
  modelNumbers: Fact<string>[];
  /** The whole document in reading order, for checks on its terms. */
  passages: Passage[];
  /** Why the total or the job cannot be trusted. A quote with a doubt gets no score. */
  doubt?: Problem;
}
