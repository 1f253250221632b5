import { describe, expect, it } from 'vitest';
import { gistOf, readText } from '../fixtures/read-text.ts';

const JOB = 'Replace evaporator coil';

describe('the total', () => {
  it.each([
    ['is not the larger subtotal', 610, 'Subtotal  800.00\nDiscount  -190.00\nTotal  610.00'],
    ['is not the deposit', 3810, 'Total  $3,810\nDeposit  $1,905\nBalance due  $1,905'],
    [
      'is not what is left after a deposit',
      3600,
      'Price  $3,600\nLess deposit  -$1,000\nTotal due  $2,600',
    ],
    ['is not a balance of nothing', 900, 'Total  $900.00\nPayment  -$900.00\nAmount due  $0.00'],
    [
      'leaves out an old balance',
      1100,
      'Subtotal  1,100.00\nPrevious balance  500.00\nTotal due  1,600.00',
    ],
    [
      'comes before a utility rebate',
      3000,
      'Subtotal  $3,000\nUtility rebate  -$400\nTotal  $2,600',
    ],
    ['comes after an instant rebate', 2600, 'Price  $3,000\nInstant rebate  -$400\nTotal  $2,600'],
    [
      'is not the total of payments',
      3200,
      'Total: $3,200\n60 payments of $68.00\nTotal of payments: $4,080',
    ],
    ['leaves out a card surcharge', 2400, 'Total  $2,400.00\nTotal with credit card  $2,472.00'],
    [
      'leaves out add-ons',
      2400,
      'Total  $2,400\nOptional add-ons\nUV light  $600\nTotal with add-ons  $3,000',
    ],
    ['is not an insurance limit', 2400, 'Bid: $2,400\nBonded $25,000  Insured $2,000,000'],
    [
      'is not a phone, license or ZIP number',
      2400,
      'Lic 104552  Mesa AZ 85201  480-555-1200\nTotal 2400',
    ],
    ['may stand under its label', 2400, 'YOUR INVESTMENT\n$2,400'],
    ['may follow a block of labels', 2160, 'Subtotal\nTax\nTotal\n$2,000.00\n$160.00\n$2,160.00'],
    [
      'may be in words',
      2975,
      'for the sum of Two Thousand Nine Hundred\nSeventy-Five and 00/100 Dollars',
    ],
    ['may be in thousands', 2500, '2.5k all in'],
    ['may be the sum of the lines', 2350, 'Coil: $1,400\nRefrigerant: $450\nLabor: $500'],
    [
      'is known by its arithmetic when its label is not',
      2100,
      'Coil  1,500.00\nLabor  600.00\nXq7  2,100.00',
    ],
    [
      'does not add what it includes',
      3000,
      'It is $3,000, which includes $400 for refrigerant and a $90 permit.',
    ],
    [
      'is the price that was haggled to',
      2000,
      'It will be $2,300 for you.\nBest I can do is $2,000',
    ],
    [
      'is not the price after a rebate that its label names',
      2750,
      'Price: $2,750\nPrice after $600 utility rebate: $2,150',
    ],
    ['leaves out an alternate', 2400, 'Base bid  $2,400\nAlternate 1: humidifier  $750'],
    ['may be the end of a sum', 2150, 'Coil $2,000 + weekend fee $150 = $2,150'],
    ['may have a space and a comma in it', 2859.5, 'Total  2 859,50'],
    ['does not lose a discount twice', 2100, 'Cost to you is $2,100 after our $400 discount.'],
    ['leaves out an addition under it', 2100, 'Total $2,100\nAdd furnace $2,800'],
    [
      'comes before what a home warranty pays',
      4200,
      'Coil  $4,200\nHome warranty pays  -$1,500\nCustomer responsibility  $2,700',
    ],
    ['is the revised one', 2250, 'Contract total $2,000\nRevised contract total $2,250'],
    ['survives OCR', 3265, 'T0TAL  S3.265.00'],
  ])('%s', (_, dollars, text) => {
    expect(gistOf(readText(JOB, text))).toBe(`${dollars} evaporator_coil`);
  });

  it('multiplies a rate by its quantity', () => {
    expect(gistOf(readText('Service call $89, R410A $95/lb, took 4 lbs'))).toBe(
      '469 refrigerant_recharge',
    );
  });

  it.each([
    ['a range', 'It would run $2,000-$3,000.', 'total_unclear'],
    ['a range with one dollar sign', 'Probably $2000-3000', 'total_unclear'],
    ['a monthly payment alone', 'Only $89/month with approved credit', 'total_missing'],
    ['a rate alone', 'We bill $125 per hour', 'total_missing'],
    ['a price after rebates alone', '$2,100 after rebates', 'total_unclear'],
    ['words and figures that differ', 'Two thousand dollars ($2,400.00)', 'total_unclear'],
    [
      'a second figure that may be part of the first',
      'Coil: $2,950 installed. The coil alone is $900.',
      'total_unclear',
    ],
    [
      'a coupon that may be off already',
      "Coil $1,900. That's with the $100 coupon already taken off.",
      'total_unclear',
    ],
    [
      'a rate and a range of pounds',
      'Freon is $100 a pound and it needs 3 to 5 pounds',
      'total_missing',
    ],
    ['a range with wide spaces', 'From $2,000 to  $3,500', 'total_unclear'],
    ['two totals', 'Total $2,100\nTotal $2,900', 'total_unclear'],
    ['columns that were pasted into one', 'Your price $2,450 $3,275 $3,890', 'total_unclear'],
    ['a percentage that is not worked out', 'It is $2,000, less 10% for seniors', 'total_unclear'],
  ])('is asked for, given %s', (_, text, code) => {
    expect(gistOf(readText(JOB, text))).toBe(code);
  });
});

describe('the sums', () => {
  const table = [
    'Description  Qty  Rate  Amount',
    'Blower motor  1  $900.00  $900.00',
    'Labor, hours  2  $150.00  $300.00',
  ];

  it('are told apart', () => {
    const { sums, partsLabor, lineItems } = readText(
      ...table,
      'Subtotal  $1,200.00',
      'Coupon  $100.00',
      'Tax  $88.00',
      'Total  $1,188.00',
      'Deposit  $500.00',
      'Balance  $688.00',
    );
    expect(sums).toMatchObject({
      subtotal: { value: 120_000 },
      discount: { value: 10_000 },
      tax: { value: 8800 },
      deposit: { value: 50_000 },
      balance: { value: 68_800 },
      mismatch: undefined,
    });
    expect(partsLabor?.value).toEqual({ parts: 90_000, labor: 30_000 });
    expect(lineItems[1]).toMatchObject({
      role: 'labor',
      quantity: 2,
      unit: 'hour',
      unitPrice: 15_000,
    });
  });

  it('are checked against the lines', () => {
    expect(readText(...table, 'Total  $1,450.00').sums.mismatch?.value).toEqual({
      printed: 145_000,
      computed: 120_000,
    });
  });

  it('show that a line which they leave out was not taken', () => {
    const quote = readText(...table, 'Smart thermostat  1  $389.00  $389.00', 'Total  $1,200.00');
    expect(gistOf(quote)).toBe('1200 blower_motor');
    expect(quote.notTaken).toMatchObject([{ amount: 38_900 }]);
  });

  it('show that a recommended line which they count was taken', () => {
    expect(
      gistOf(
        readText(
          'Diagnostic  $89',
          'Recommended repairs',
          'Replace AC compressor  $2,650',
          'Total  $2,739',
        ),
      ),
    ).toBe('2739 ac_compressor');
  });
});
