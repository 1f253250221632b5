import { describe, expect, it } from 'vitest';
import { judgeQuote } from '../judge-quote.ts';
import { COLUMBUS, flagsOn, FURNACE, quoteFor, read, verdictOn } from '../test-quotes.ts';

const [ATLANTA, SAN_JOSE, RENO] = ['30303', '95124', '89501'];
const flagsFor = (text: string) => flagsOn(quoteFor([FURNACE], { text, dollars: 6000 }));

describe('a today-only price', () => {
  it.each([
    'TODAY ONLY: $500 off',
    'This price is good today only.',
    'Discount applies if you sign today',
    'Offer expires at midnight.',
    'Quote valid for 24 hours',
    'Same-day signing discount  -$750.00',
    'Sign today and save $800',
    'This price is void once our advisor leaves.',
  ])('is flagged on "%s"', (text) => {
    expect(flagsFor(text)).toContain('today_only_price');
  });

  it.each([
    'This quote is valid for 30 days.',
    'Same-day service at a fair price. Call today!',
    'Amount due today  $6,000.00',
    'No today-only pricing, ever.',
    'Join our club: sign today and save 15% on repairs',
    'You may cancel this proposal until midnight of the third business day.',
    'Offer expires at midnight on January 31.',
    'Price is good today and for the next 30 days',
    'If you approve today we can install Friday for $6,000.',
  ])('is not flagged on "%s"', (text) => {
    expect(flagsFor(text)).toEqual([]);
  });

  it('is marked where the quote says it', () => {
    const quote = quoteFor([FURNACE], { text: 'New furnace.\nPrice valid today only.' });
    const mark = judgeQuote(quote, COLUMBUS).marks.find(({ fact }) => fact === 'today_only_price');
    expect(mark?.text).toBe('Price valid today only.');
  });
});

describe('the federal tax credit', () => {
  it.each(['Federal tax credit  -$600.00', 'Qualifies for 25C', 'Net after tax credit: $5,400'])(
    'is flagged as ended on "%s"',
    (text) => {
      expect(flagsFor(text)).toEqual(['expired_tax_credit']);
    },
  );

  it.each([
    'The 25C tax credit of $600 ended in 2025.',
    'Qualifies for a $500 state tax credit',
    'Qualifies for the $1,000 Colorado heat pump tax credit',
    'Ask your accountant about any tax credits.',
    'This furnace does not qualify for a tax credit.',
    'Suite 25C, $6,000',
  ])('is not flagged on "%s"', (text) => {
    expect(flagsFor(text)).toEqual([]);
  });

  it('was still good on a quote from 2025', () => {
    const text = 'Federal tax credit  -$600.00';
    expect(flagsOn(quoteFor([FURNACE], { text, date: read('2025-10-01') }))).toEqual([]);
  });
});

describe('a deposit', () => {
  const withDeposit = (dollars: number) =>
    quoteFor([FURNACE], { dollars: 6500, sums: { deposit: read(dollars * 100) } });

  it('is large over a third, and a third rounded up is a third', () => {
    expect(flagsOn(withDeposit(2600))).toEqual(['large_deposit']);
    expect(flagsOn(withDeposit(2167))).toEqual([]);
  });

  it.each([SAN_JOSE, RENO])('is held to the state cap in %s, which is cited', (zip) => {
    const [flag] = verdictOn(withDeposit(900), zip).analysis_data.red_flags;
    expect(flag).toMatchObject({ code: 'large_deposit', severity: 'high' });
    expect(flag?.why).toMatch(/10% or \$1,000/);
    expect(flagsOn(withDeposit(650), zip)).toEqual([]);
  });

  it('is not the payment that settled the bill', () => {
    expect(flagsOn(withDeposit(6500))).toEqual([]);
  });

  it.each([
    '50% down, balance on completion',
    'Half due at signing',
    '50% to reserve your date',
    'We collect half ($3,000) before ordering',
    'Deposit: 40%',
    'Payment in full before work begins',
  ])('is large on "%s"', (text) => {
    expect(flagsFor(text)).toEqual(['large_deposit']);
  });

  it.each([
    '25% deposit',
    '0% down',
    'We never ask for 50% down',
    'Payment in full on completion',
    '100% due upon completion',
    'Runs at 40% down to save energy',
  ])('is not large on "%s"', (text) => {
    expect(flagsFor(text)).toEqual([]);
  });
});

describe('a monthly payment', () => {
  const sums = { monthlyPayment: read(12_900) };

  it('is flagged with no cash price, though there is no score', () => {
    const quote = quoteFor([FURNACE], { sums, total: undefined });
    expect(verdictOn(quote).status).toBe('needs_input');
    expect(flagsOn(quote)).toEqual(['monthly_payment_only']);
  });

  it('is fine beside one', () => {
    expect(flagsOn(quoteFor([FURNACE], { sums }))).toEqual([]);
  });
});

describe('the minimum efficiency', () => {
  it.each([
    ['ac_unit', 3, 13.4, ATLANTA, true],
    ['ac_unit', 3, 13.4, COLUMBUS.zip, false],
    ['ac_unit', 3, 13.8, ATLANTA, true],
    ['ac_unit', 4, 13.8, ATLANTA, false],
    ['ac_unit', undefined, 13.8, ATLANTA, false],
    ['ac_unit', 3, 14.25, ATLANTA, false],
    ['heat_pump', 3, 13.4, COLUMBUS.zip, true],
    ['package_unit', 3, 13.4, ATLANTA, false],
    ['ac_compressor', 3, 10, ATLANTA, false],
  ] as const)(
    '%s of %s tons at %s SEER2 in %s is under it: %s',
    (job, tons, seer2, zip, isUnder) => {
      const flags = flagsOn(quoteFor([{ job, tons, seer2 }]), zip);
      expect(flags.includes('below_minimum_efficiency')).toBe(isUnder);
    },
  );

  it('is not held against a rating that is printed as legal', () => {
    const quote = quoteFor([{ job: 'ac_unit', tons: 3, seer2: 12.7 }], {
      text: '3 ton, 13.4 SEER2',
    });
    expect(flagsOn(quote)).toEqual([]);
  });

  it('did not yet hold in 2022', () => {
    const quote = quoteFor([{ job: 'ac_unit', tons: 3, seer2: 13.4 }], {
      date: read('2022-06-01'),
    });
    expect(flagsOn(quote, ATLANTA)).not.toContain('below_minimum_efficiency');
  });
});
