import * as z from 'zod';
import type { Fact } from '../../reading/quote.ts';

/** An earlier date is more likely the old system's than the quote's. */
const OLDEST_QUOTE_YEARS = 8;
const SURE_ENOUGH = 0.5;

/** The quote's own day where that is plausible, so that an old bill meets its own year's prices. */
export function pricingDay(date: Fact<string> | undefined, today: string): string {
  const day = today.slice(0, 10);
  if (!date || date.confidence < SURE_ENOUGH || !z.iso.date().safeParse(date.value).success)
    return day;
  const oldest = `${Number(day.slice(0, 4)) - OLDEST_QUOTE_YEARS}${day.slice(4)}`;
  return date.value >= oldest && date.value <= day ? date.value : day;
}
