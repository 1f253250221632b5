import type { Problem, ProblemCode } from '../../../../shared/problem.ts';

/** Each reason to ask, in words for the homeowner. None repeats the document's own text. */
export const DOUBTS = {
  no_text: {
    code: 'no_text',
    message:
      'We found no text to read. Try a sharper, well-lit photo of the whole page, or enter the price and the job below.',
  },
  foreign_currency: {
    code: 'foreign_currency',
    message:
      'The prices are not in US dollars. We only know what HVAC work costs in the United States.',
  },
  not_hvac: {
    code: 'not_hvac',
    message:
      'We found no heating or cooling work in this document. If it is an HVAC quote, tell us the job.',
  },
  only_a_part: {
    code: 'not_hvac',
    message:
      'This names a part or a service that many trades use, and nothing else about heating or cooling. If it is for your HVAC system, confirm the job.',
  },
  unsure_paper: {
    code: 'not_hvac',
    message:
      "We are not sure that this is a quote for a home's heating or cooling. If it is, confirm the total and the job.",
  },
  vehicle: {
    code: 'not_hvac',
    message: 'This looks like work on a vehicle. We only price the heating and cooling of homes.',
  },
  appliance: {
    code: 'not_hvac',
    message:
      'This looks like an appliance or refrigeration repair. We only price the heating and cooling of homes.',
  },
  pool: {
    code: 'not_hvac',
    message:
      'This looks like work on a pool or spa. We only price the heating and cooling of homes.',
  },
  plumbing: {
    code: 'not_hvac',
    message:
      'This looks like plumbing or water heater work. We only price the heating and cooling of homes.',
  },
  electronics: {
    code: 'not_hvac',
    message:
      'This looks like work on electronics or a machine. We only price the heating and cooling of homes.',
  },
  other_trade: {
    code: 'not_hvac',
    message:
      "This looks like another trade's work. We only price the heating and cooling of homes.",
  },
  building: {
    code: 'not_hvac',
    message:
      'This looks like building or remodeling work, of which heating and cooling is at most a part. If it has a price for the HVAC work alone, enter that.',
  },
  data_plate: {
    code: 'not_a_quote',
    message:
      "This looks like the equipment's data plate, which has no price on it. Upload the contractor's quote, or enter the price and the job.",
  },
  literature: {
    code: 'not_a_quote',
    message:
      "This looks like a brochure, an advertisement or a manual, not a quote for your home. Upload the contractor's quote, or enter the price and the job.",
  },
  price_list: {
    code: 'not_a_quote',
    message:
      'This looks like a price list or a cost guide, not a quote for one job. Tell us which job and price are yours.',
  },
  utility_bill: {
    code: 'not_a_quote',
    message: "This looks like a utility bill, not a contractor's quote.",
  },
  paperwork: {
    code: 'not_a_quote',
    message:
      'This looks like a permit, a warranty, a rebate form or a report, not a quote. Upload the quote itself, or enter the price and the job.',
  },
  no_price: {
    code: 'total_missing',
    message:
      'We could not find a price. If it is on another page, add that page, or enter the total.',
  },
  price_range: {
    code: 'total_unclear',
    message:
      'This gives a range of prices, not one price. Ask the contractor for a firm figure, or enter the one that you want checked.',
  },
  monthly_only: {
    code: 'total_missing',
    message:
      'This gives a monthly payment but no cash price. Ask the contractor for the cash price, and enter it here.',
  },
  after_rebates_only: {
    code: 'total_unclear',
    message: 'This gives the price only after rebates or tax credits. Enter the price before them.',
  },
  rate_only: {
    code: 'total_missing',
    message:
      'This gives a rate by the hour or the pound, but no total. Enter what the whole job comes to.',
  },
  deposit_only: {
    code: 'total_unclear',
    message: 'This bills only a deposit. Enter the price of the whole job.',
  },
  discount_pending: {
    code: 'total_unclear',
    message: 'This names a discount but not the price after it. Enter what you would pay.',
  },
  several_prices: {
    code: 'total_unclear',
    message:
      'This has several prices, and we cannot tell which is the total. Choose or enter the one that you want checked.',
  },
  unsure_total: {
    code: 'total_unclear',
    message: 'We are not sure that we found the price of the work. Please confirm the total.',
  },
  unsure_reading: {
    code: 'job_unclear',
    message:
      'We are not sure enough that we read this rightly to score it. Please confirm the total and the job.',
  },
  rival_price: {
    code: 'total_unclear',
    message:
      'This has another price that we cannot square with the total that we read. Choose or enter the right total.',
  },
  no_printed_total: {
    code: 'total_unclear',
    message: 'We found no total, so we added up the prices ourselves. Please confirm the sum.',
  },
  which_option: {
    code: 'total_unclear',
    message:
      'One of the options seems to have been chosen, but we cannot tell which. Choose the price that you want checked.',
  },
  misread_total: {
    code: 'total_unclear',
    message:
      'The figures that we read from the image are faint or do not add up, so we may have misread the total. Please confirm it.',
  },
  no_job: {
    code: 'job_missing',
    message: 'We could not tell what work the price is for. Choose the job.',
  },
  job_outside_catalogue: {
    code: 'job_missing',
    message:
      'The work seems to be of a kind that we have no prices for. If it is one of the jobs listed, choose it.',
  },
  several_possible_jobs: {
    code: 'job_unclear',
    message:
      'This names work without saying clearly which of it the price covers. Please confirm the job.',
  },
  work_left_over: {
    code: 'job_unclear',
    message:
      'This names more work than we could match to the price. Please confirm the job, and add any that is missing.',
  },
  unsure_system: {
    code: 'job_unclear',
    message: 'We are not sure which equipment is new. Please confirm the job.',
  },
  repair_or_system: {
    code: 'job_unclear',
    message:
      'We cannot tell whether the price is for a repair or for new equipment. Please confirm the job.',
  },
  which_system: {
    code: 'job_unclear',
    message: 'This is for a new system, but does not say of which kind. Choose the job.',
  },
  job_too_small: {
    code: 'job_unclear',
    message:
      'The price is far more than the work that we could make out would cost, so we may have missed a job. Please confirm the total and the job.',
  },
  equipment_only: {
    code: 'scope_unclear',
    message:
      'The price seems to be for equipment alone, and our prices include installation. Enter the installed price.',
  },
  unsure_part: {
    code: 'scope_unclear',
    message:
      'We cannot tell whether this price includes the part. Please tell us if it is under warranty, or if you bought it yourself.',
  },
  commercial: {
    code: 'scope_unclear',
    message:
      'This looks like commercial work. Our prices are for homes, with systems of up to 5 tons.',
  },
  other_work: {
    code: 'scope_unclear',
    message:
      'The price also covers work that we have no prices for. Enter the price of the heating or cooling work alone.',
  },
} satisfies Record<string, Problem>;

export type Reason = keyof typeof DOUBTS;

const OTHER_PAPERS: ProblemCode[] = ['no_text', 'not_a_quote', 'not_hvac', 'foreign_currency'];

/** The doubt says that this is no HVAC quote in dollars. */
export function isOtherPaper(doubt: Problem | undefined): boolean {
  return OTHER_PAPERS.some((code) => code === doubt?.code);
}
