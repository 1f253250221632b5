import { formatCents, type Cents } from '../../../../shared/money.ts';
import type { Evidence } from '../../reading/quote.ts';
import { percentOf } from '../../../../shared/phrasing.ts';
import { SOURCES, type Source } from '../sources.ts';
import { anyOf, mentionsOf } from '../terms/statements.ts';
import type { Case, Finding } from './finding.ts';

interface DepositCap {
  limit: (total: Cents) => Cents;
  rule: string;
  /** The first day on which the source shows it in force. */
  from: string;
  source: Source;
}

const tenthUpToAThousand = (total: Cents): Cents => Math.min(100_000, total / 10);

const STATE_CAPS: Record<string, DepositCap> = {
  CA: {
    limit: tenthUpToAThousand,
    rule: 'California limits the down payment on a home improvement contract to 10% or $1,000, whichever is less, unless the contractor holds a special bond.',
    from: '2012-08-15',
    source: SOURCES.californiaDeposits,
  },
  NV: {
    limit: tenthUpToAThousand,
    rule: 'Since October 1, 2023, Nevada has limited the down payment for work on an owner-occupied house to 10% or $1,000, whichever is less, unless the contractor is specially bonded or exempt.',
    from: '2023-10-01',
    source: SOURCES.nevadaDeposits,
  },
  MD: {
    limit: (total) => total / 3,
    rule: 'Maryland limits the deposit on a home improvement contract to a third of its price.',
    from: '2005-12-31',
    source: SOURCES.marylandDeposits,
  },
};

/** A third that was rounded up is still a third. */
const ROUNDING: Cents = 100;
const SHARE = String.raw`(\d{2,3}) ?(?:%|percent)|(half|1/2)`;
const UP_FRONT = String.raw`deposit|down\b(?! to (?!sched|order|book|start|begin))|up[ -]?front|in advance|(?:at|on|upon|with) (?:contract )?(?:signing|acceptance|approval|order)|to (?:schedule|order|book|start|begin|reserve|hold)|with (?:the |your )order|(?:before|prior to) (?:work|install|ordering|we (?:start|order))`;
const SHARE_UP_FRONT = anyOf(
  new RegExp(
    String.raw`\b(?:${SHARE})\)? (?:(?:\(\$[\d,.]{1,10}\)|is|due|required|payable|paid|payment|non-?refundable|of|the|total|price|as|a) ){0,5}(?:${UP_FRONT})`,
  ),
  new RegExp(
    String.raw`\b(?:deposit|down payment)(?: (?:required|due|of|is)){0,2}:? \(?(?:${SHARE})`,
  ),
  new RegExp(
    String.raw`\b(payment in full|full payment) (?:(?:is|due|required) ){0,3}(?:${UP_FRONT})`,
  ),
);
const NOT_ASKED =
  /\b(?:no|never|not|cancel[a-z]*|forfeit[a-z]*|exceed|special[ -]order[a-z]*|over \$[\d,]+)\b/;

export function largeDeposit(subject: Case): Finding | undefined {
  const total = subject.appraisal?.total;
  const deposit = total && depositOf(subject, total);
  if (!total || !deposit) return undefined;
  const stateCap = STATE_CAPS[subject.state];
  const cap = stateCap && subject.day >= stateCap.from ? stateCap : undefined;
  const limit = cap?.limit(total) ?? total / 3;
  if (deposit.amount <= limit + ROUNDING) return undefined;
  return {
    message: `The deposit is ${formatCents(deposit.amount)}, which is ${percentOf(deposit.amount, total)} of the price.`,
    evidence: deposit.evidence,
    tip: `Offer no more than ${formatCents(Math.floor(limit / 100) * 100)} down, with the last payment due once the system runs.`,
    ...(cap && { why: cap.rule, source: cap.source, severity: 'high' }),
  };
}

function depositOf(
  { quote, statements }: Case,
  total: Cents,
): { amount: Cents; evidence: Evidence[] } | undefined {
  const { deposit } = quote.sums;
  // A payment of the whole price is a settled bill, unless the terms ask for it up front.
  if (deposit && deposit.value < total)
    return { amount: deposit.value, evidence: deposit.evidence };
  const asked = mentionsOf(statements, SHARE_UP_FRONT).find(
    ({ before }) => !NOT_ASKED.test(before.slice(-40)),
  );
  if (!asked) return undefined;
  const words = asked.match.slice(1).find(Boolean) ?? '';
  const percent = words.includes('full') ? 100 : Number(words) || 50;
  if (percent > 100) return undefined;
  return { amount: Math.round((total * percent) / 100), evidence: asked.evidence };
}
