import { describe, expect, it } from 'vitest';
import { pagesFromText } from '../../documents/text-pages.ts';
import { readByRules, withTotal } from '../by-rules.ts';
import { gistOf, readByRulesAlone, readText } from '../fixtures/read-text.ts';
import { rowsOf } from '../text/rows.ts';
import { pooled, weigh } from './guess.ts';

describe('weigh', () => {
  it('shares the probability out by the weights of the clues', () => {
    const weights = new Map([['a', Math.log(3)]]);
    const guesses = [
      { value: 'plain', grounds: [[['unknown']]] },
      { value: 'favoured', grounds: [[['a']]] },
    ];
    const [first, second] = weigh(guesses, weights);
    expect(first?.value).toBe('favoured');
    expect([first?.probability, second?.probability]).toEqual([
      expect.closeTo(0.75),
      expect.closeTo(0.25),
    ]);
  });
});

describe('pooled', () => {
  it('adds up the answers that are one, so that together they may overtake another', () => {
    const weighed = [
      { value: 'b', probability: 0.4 },
      { value: 'a', probability: 0.35 },
      { value: 'A', probability: 0.25 },
    ];
    expect(pooled(weighed, (value) => value.toLowerCase())).toEqual([
      { value: 'a', probability: 0.6 },
      { value: 'b', probability: 0.4 },
    ]);
  });
});

describe('a quote that the rules cannot settle', () => {
  it.each([
    [
      '6400 furnace',
      'Our price for a new 80,000 BTU gas furnace is $6,400 installed.\nWe had budgeted $8,000.',
    ],
    [
      '1475 ac_compressor',
      'The factory is sending the compressor free of charge (a $2,100 part).\nLabor only, to remove and install it: $1,475.00',
    ],
  ])('is read as %s', (gist, text) => {
    expect(readByRulesAlone(text).doubt).toBeDefined();
    expect(gistOf(readText(text))).toBe(gist);
  });

  it('keeps the evidence for a total that the rules did not choose', () => {
    const { total } = readText(
      'New 80,000 BTU gas furnace\nOur price is $6,400 installed.\nWe had budgeted $8,000.',
    );
    expect(total?.evidence.map(({ text }) => text)).toContain('Our price is $6,400 installed.');
  });
});

describe('a plain quote', () => {
  it.each([
    [
      '485 contactor',
      'Replace burnt contactor.\nRecommend replacing the condenser fan motor.\nTotal $485',
    ],
    ['950 capacitor', 'Replace capacitor\nChecked compressor and fan motor: OK.\nTotal $950'],
    [
      '13250 heat_pump',
      'Replace existing AC and gas furnace with a new 3 ton heat pump\nTotal $13,250',
    ],
    [
      '3000 evaporator_coil',
      'Replace evaporator coil\nSubtotal  $3,000\nUtility rebate  -$400\nTotal  $2,600',
    ],
    ['5675 furnace', 'Hello,\nWe can install an Amana two-stage,\n100,000 BTU furnace for $5,675.'],
    [
      '7300 package_unit',
      'A 3 ton package unit is $7,300 with the old one hauled off.\nWe have one in stock.',
    ],
    [
      '1450 ac_compressor',
      'Replace AC compressor, parts and labor  $1,450\nThe compressor ships from Dallas.',
    ],
    ['2900 furnace', 'They quoted $2,900 to install a new electric furnace.'],
  ])('is still scored as %s', (gist, text) => {
    expect(gistOf(readText(text))).toBe(gist);
  });
});

describe('no likelihood scores', () => {
  it.each([
    ['a range', 'A new evaporator coil is usually 1.8-2.6k.'],
    ['a monthly payment', 'New 3 ton heat pump for $189 per month'],
    ['a deposit alone', 'New gas furnace\nDeposit  $2,000\nTotal  $2,000'],
    [
      'a price before its discount',
      'Replace evaporator coil  $2,000\nTotal  $2,000\nLess coupon  -$100',
    ],
    [
      'work that is declined further on',
      'Replace thermostat.\nCustomer declined the thermostat.\nTotal $300',
    ],
    ["a car's compressor", '2016 Honda Civic\nReplace A/C compressor\nTotal $780'],
    ['equipment alone', '3 ton heat pump, equipment only\nTotal $4,100'],
  ])('%s', (_, text) => {
    expect(readText(text).doubt).toBeDefined();
  });
});

describe('a quote that prints no total', () => {
  it.each([
    ['5350 furnace', 'The new 80,000 BTU gas furnace is $5,200 installed. The permit adds $150.'],
    [
      '5350 furnace',
      'I can put in a new 80,000 BTU gas furnace for $5,200, plus $150 for the permit.',
    ],
    ['5200 furnace', 'The new 80,000 BTU gas furnace is $5,200, which includes the $150 permit.'],
    [
      '5200 furnace',
      'The new 80,000 BTU gas furnace is $5,200 installed. A humidifier would be $600 more if you want one.',
    ],
  ])('is read as %s in "%s"', (gist, text) => {
    expect(gistOf(readText(text))).toBe(gist);
  });

  it('has each amount that was added as its evidence', () => {
    const { total } = readText(
      'New 80,000 BTU gas furnace, $5,200 installed.\n\nThe permit adds $150.',
    );
    expect(total?.value).toBe(535_000);
    expect(total?.evidence.map(({ text }) => text).join()).toMatch(/\$5,200.*\$150/);
  });
});

describe('of two sums with vague names, the step between them', () => {
  it.each([
    ['Trade-in  $400', 4825, 4825],
    ['Deposit  $400', 4825, 5225],
    ['Utility rebate  $400', 4825, 5225],
    ['Sales tax  $400', 5625, 5625],
    ['Late fee  $400', 5625, 5225],
  ])('"%s" leads to $%d, and the price is $%d', (step, last, price) => {
    const quote = readText(
      'Install 60,000 BTU gas furnace',
      'Comes to  $5,225',
      step,
      `Leaves us at  $${last}`,
    );
    expect(quote.total?.value).toBe(price * 100);
  });
});

describe('a total that only the weighing finds', () => {
  it('sets aside the lines that it does not count', () => {
    const lines = [
      'Replace capacitor  $260',
      'Service call  $85',
      'UV light  $900',
      'Accepted  $345',
    ];
    const pages = pagesFromText(lines.join('\n'));
    const findings = withTotal(readByRules(pages.flatMap(rowsOf), pages), 34_500);
    const amounts = findings.lineItems.map(({ amount }) => amount);
    expect(amounts).toContain(26_000);
    expect(amounts).not.toContain(90_000);
  });
});
