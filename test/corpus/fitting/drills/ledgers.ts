// Bills whose sums have vague names, so that only the step between two of them says which is the price.
import type { Row, Sale } from './sale.ts';

const EARLIER =
  "Comes to|Work|Job|Amount|Charges|All of it|Sum|Repairs|Price|Total|Subtotal|That makes|Together|Bid|Installed|Value of work|Running total|Today's work";
const LATER =
  'Comes to|Amount|Net|Total|Leaves|Please remit|To pay|Due|You pay|Final|Bottom line|Charged|So|Your cost|All told|Grand total';

const OFF_THE_PRICE =
  'Less trade-in|Senior|Veteran|Referral|Neighbor price|Goodwill|Adjustment|Round off|Member savings|Bundle savings|Same-trip savings|Dealer instant rebate|Spring promo|Price match|Diagnostic fee waived|Courtesy credit|Cash discount|Part covered by manufacturer|Over our not-to-exceed|Yard sign|Off-season';
const ONTO_THE_PRICE =
  'Tax|Sales tax|GRT|County and city tax|Permit|Freight|Crane|Mileage|Weekend rate|Shop supplies|Disposal|Change order 1';
const PAID_TOWARD_IT =
  'Deposit|Paid|Prepaid|Received|Down payment|Booking fee paid|Previously invoiced|First draw|Check 2204|Gift card|Home warranty pays|Warranty company pays|Insurance pays|Landlord pays|Utility rebate|Mail-in rebate|Tax credit|Rebate you apply for|Energy assistance grant|Ten-year energy savings';
const NO_PART_OF_IT =
  'Tip|Gratuity|Card fee|Card processing|Credit surcharge|Non-cash adjustment|Merchant fee|Convenience fee|Late fee|Interest|Finance charge|Old balance|Carried over from May|Unpaid invoice 3310|Oil delivery, last month';

type Step = (sale: Sale, dollars: number) => Row;

const step =
  (labels: string, signs: string): Step =>
  ({ pick }, dollars) => [pick(labels), dollars * Number(pick(signs))];

const lowered = step(OFF_THE_PRICE, '1|1|-1');
const raised = step(ONTO_THE_PRICE, '1');
const paid = step(PAID_TOWARD_IT, '1|1|-1');
const tackedOn = step(NO_PART_OF_IT, '1');

/** The work, and the sum that the steps start from. */
function opened({ lines, total, pick }: Sale, sum: number): Row[] {
  const isPriced = pick('priced|described') === 'priced';
  const work = lines.map(([words, dollars], at): Row =>
    isPriced ? [words, at === 0 ? dollars + sum - total : dollars] : words,
  );
  return [...work, [pick(EARLIER), sum]];
}

const closing = ({ pick }: Sale, dollars: number): Row => [pick(LATER), dollars];

export const LEDGERS: ((sale: Sale) => Row[])[] = [
  (s) => [
    ...opened(s, s.total + Math.ceil(s.b / 3)),
    [s.pick('Call it|Say|Rounded|Make it|Even|For you|Cash'), s.total],
  ],
  (s) => [...opened(s, s.total + s.a), lowered(s, s.a), closing(s, s.total)],
  (s) => [...opened(s, s.total + s.a + s.b), lowered(s, s.a), lowered(s, s.b), closing(s, s.total)],
  (s) => [...opened(s, s.total - s.b), raised(s, s.b), closing(s, s.total)],
  (s) => [...opened(s, s.total), paid(s, s.a), closing(s, s.total - s.a)],
  (s) => [...opened(s, s.total), tackedOn(s, s.b), closing(s, s.total + s.b)],
  (s) => [
    ...opened(s, s.total + s.b),
    lowered(s, s.b),
    closing(s, s.total),
    paid(s, s.a),
    closing(s, s.total - s.a),
  ],
  (s) => [
    ...opened(s, s.total + s.a),
    lowered(s, s.a),
    closing(s, s.total),
    tackedOn(s, s.b),
    closing(s, s.total + s.b),
  ],
  (s) => [
    ...opened(s, s.total - s.b),
    raised(s, s.b),
    closing(s, s.total),
    paid(s, s.a),
    closing(s, s.total - s.a),
  ],
];
