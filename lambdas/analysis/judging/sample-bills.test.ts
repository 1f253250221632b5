import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pagesFromText } from '../documents/text-pages.ts';
import { readQuote } from '../reading/read-quote.ts';
import { verdictOn } from './test-quotes.ts';

const verdictOnText = (text: string) => verdictOn(readQuote(pagesFromText(text)));
const sample = (name: string) =>
  readFileSync(new URL(`../../../test/samples/${name}.txt`, import.meta.url), 'utf8');

describe('a bill, read and judged', () => {
  it.each([
    ['recharge-invoice', 610, 'refrigerant_recharge', 'recharge_without_leak_search'],
    ['coil-estimate', 3810, 'evaporator_coil', 'large_deposit'],
    ['leak-search-invoice', 7943.56, 'leak_repair', 'price_far_above_range'],
  ])('%s gets a score on $%d for %s, with %s', (name, total, job, flag) => {
    const verdict = verdictOnText(sample(name));
    expect(verdict).toMatchObject({ status: 'complete', total_quote_amount: total });
    expect(verdict.analysis_data.jobs).toMatchObject([{ job }]);
    expect(verdict.analysis_data.red_flags.map(({ code }) => code)).toContain(flag);
  });

  it.each([
    ['', true],
    ['\nTotal  $5,350', false],
  ])('says so if the total is our own sum: "%s"', (last, isSaid) => {
    const verdict = verdictOnText(`New 80,000 BTU gas furnace  $5,200\nPermit  $150${last}`);
    expect(verdict.total_quote_amount).toBe(5350);
    expect(verdict.notes?.includes('does not print $5,350')).toBe(isSaid);
  });

  it('keeps a name, an address and a phone number out of the verdict, wherever they stand', () => {
    const verdict = verdictOnText(`Vantongeren Heating  (614) 555-0142
Estimate for Marguerite Okonkwo, 4417 Tamarind Way

Replace 80,000 BTU furnace for Mrs. Okonkwo      $5,200.00
Water heater at 4417 Tamarind Way                $1,800.00
Call Marguerite first on 555-0177                   $50.00
Total                                            $7,050.00
Optional: Vantongeren humidifier                   $600.00`);
    expect(verdict.total_quote_amount).toBe(7050);
    expect(JSON.stringify(verdict)).not.toMatch(/vantongeren|marguerite|okonkwo|tamarind|555-01/i);
  });
});
