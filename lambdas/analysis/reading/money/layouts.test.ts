import { describe, expect, it } from 'vitest';
import { toDollars } from '../../../../shared/money.ts';
import { readByRulesAlone } from '../fixtures/read-text.ts';

const JOB = 'Replace evaporator coil';

function totalOf(text: string): number {
  return toDollars(readByRulesAlone(text).total?.value ?? 0);
}

describe('arithmetic finds a total', () => {
  it.each([
    ['under a label of its own', 2300, `${JOB}  $2,000\nPermit  $300\nOur figure  $2,300`],
    [
      'in what was collected',
      2300,
      `Night call  $300\n${JOB}, installed  $2,000\nCollected  $2,300`,
    ],
    [
      'in what was paid after a discount',
      1900,
      `${JOB}  $2,000\nTotal  $2,000\nSenior  (100.00)\nCollected  $1,900`,
    ],
    ['whose "$" was read as a 5', 875, 'Leak search  $225.00\nBraze leak  $650.00\nTotal  5875.00'],
    ['whose 5 is a digit', 5875, `${JOB}  $5,000.00\nLabor  $875.00\nTotal  5875.00`],
    ['above its lines', 2300, `Settlement  $2,300\n\n${JOB}  $2,000\nPermit  $300`],
    [
      'past an unsigned deduction',
      2100,
      `${JOB}  2,000.00\nPermit  300.00\nGoodwill  200.00\nOurs  2,100.00`,
    ],
    [
      'past a discount given as a percentage',
      1800,
      `${JOB}  $2,000\n10% veteran discount\nOurs  $1,800`,
    ],
    ['in columns of dollars and cents', 1385.5, `${JOB}  1296  50\nTrip  89  00\nTotal  1385  50`],
    ['with its cents a space away', 1385.5, `${JOB}  1296 50\nTrip  89 -\nTotal  1385 50`],
    ['written in blanks', 2300, `${JOB}  $__2,000__\nPermit  $_300_\nAltogether  $ _2,300_`],
    [
      'past a discount printed as rate and amount',
      1950,
      `${JOB}  1  2,000.00  2,000.00\nSenior  1  -50.00  -50.00\nOurs  1,950.00`,
    ],
    ['from its payments', 2400, `${JOB}, $2,400\nDeposit  $400\nBalance  $2,000`],
    [
      'over its sections',
      4100,
      `${JOB}\nTotal  $2,000\n\nAttic coil\nTotal  $2,100\n\nBoth coils  $4,100`,
    ],
    [
      'at the end of a row that adds across',
      2600,
      `${JOB}  1,500  700  2,200\nPermit  400  0  400\nTotal  1,900  700  2,600`,
    ],
    ['in columns of parts and labor', 2200, `Description  Parts  Labor\n${JOB}  1,500.00  700.00`],
    [
      'before what a third party pays',
      3100,
      `${JOB}  $3,100\nHome warranty  -$2,000\nOwner owes  $1,100`,
    ],
  ])('%s', (_, total, text) => {
    expect(totalOf(text)).toBe(total);
  });
});

describe('a line with a minus sign', () => {
  it.each([
    ['Fall special', 2500],
    ['Valley Electric saver program', 3000],
    ['Zelle 3/4', 3000],
  ])('"%s" leaves a price of $%i', (label, total) => {
    expect(totalOf(`${JOB}  $3,000\n${label}  -$500\nTotal  $2,500`)).toBe(total);
  });
});

describe('the total is not', () => {
  it.each([
    ['a price given for comparison', 'By comparison a new system is $9,000.'],
    ['a guess at other work', 'A new condenser would run about $5,500.'],
    ['what the owner turned down', 'He tried to sell me a $600 UV light, which I turned down.'],
    ['the owner’s budget', 'My budget was $2,000 for this.'],
    ['the price in a quoted message', '\nOn May 2, Acme wrote:\n> Total: $2,750'],
    ['work that may prove needed', 'Should the pan be rusted, add $400 to the price.'],
    ['an alternate', '\nALTERNATES\nAlt. 1  Clean ducts  $780.00'],
  ])('%s', (_, remark) => {
    expect(totalOf(`We can replace the evaporator coil for $2,450.\n${remark}`)).toBe(2450);
  });

  it.each([
    ['the figure that was haggled down', 'I will come down from $2,800 to $2,450 for that.'],
    [
      'the price before a concession',
      'That would be $2,700.\n\nAny room on that?\n\nI could do $2,450.',
    ],
    ['an amount inside its label', 'Total after $500 discount: $2,450'],
    [
      'the total of future work',
      'Total  $2,450\n\nQuote for future work\nNew condenser  $5,900\nTotal  $5,900',
    ],
    ['a total with an add-on', 'Total  $2,450\nUV light  $650\nTotal with UV light  $3,100'],
    ['a total if financed', 'Total if paid by check  $2,450\nTotal if financed  $2,700'],
    ['a price before a plan benefit', 'Coil and labor  $2,800.00  -$350.00  $2,450.00'],
    ['the price of renewing a plan', 'Please pay  $2,450\nYour plan renews in May at $2,600.'],
    ['the ageing of an account', 'Current  2,450.00  30 days  0.00\nPlease remit  $2,450.00'],
    ['a price by card', 'CASH PRICE    CREDIT CARD\n$2,450.00     $2,523.50'],
    ['what past repairs came to', "Last year's repairs came to $1,140.\nThe price is $2,450."],
    ['what a neighbor paid', 'We were quoted $2,450 for it.\n\nOurs was $1,900 two winters ago.'],
    ['a withdrawn estimate', 'We can do it for $2,450. Please disregard the $3,600 estimate.'],
    ['a limit on changes', 'The price is $2,450.\n\nExtra work above $200 needs your consent.'],
    [
      'an extra outside the price',
      'Price  $2,450\n\nMore from us (not in your price)\nUV lamp  $1,749',
    ],
    ['what members would pay', 'Upfront price  $2,450\nMembers pay $2,100.'],
    ['raised by a minimum charge', 'Amount  $2,450\nMinimum charge $95.'],
    ['a total by card', 'The price is $2,450.\nA card adds 3%, for a total of $2,523.50.'],
    ['a budget', 'Your budget: $1,500 - $3,000\nPrice: $2,450'],
    ['the sum before a change', 'Original contract sum  $2,000\nNew contract sum  $2,450'],
    ['raised by a tip', 'Total  $2,450\nTip  $20\nTotal charged  $2,470'],
    ['raised by what is thrown in', 'Coil and labor  $2,450\nThermostat  $350  Included'],
  ])('%s', (_, lines) => {
    expect(totalOf(`${JOB}\n${lines}`)).toBe(2450);
  });
});

describe('the reader asks', () => {
  it.each([
    [
      'for an invoice of the deposit alone',
      '50% deposit for furnace replacement  $2,400\nTotal  $2,400',
    ],
    ['where a discount hangs under the total', `${JOB}\nTotal  $2,800\nLess senior discount  $300`],
    ['where an amount may be the price of one pound', 'R-410A refrigerant  6  $95.00'],
  ])('%s', (_, text) => {
    expect(readByRulesAlone(text).doubt?.code).toMatch(/^total_/);
  });
});
