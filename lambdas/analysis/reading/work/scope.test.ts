import { describe, expect, it } from 'vitest';
import { readText } from '../fixtures/read-text.ts';

function factsOf(text: string): object {
  const { jobs } = readText(text);
  expect(jobs).toHaveLength(1);
  return jobs[0]?.value ?? {};
}

const COIL = 'Replace evaporator coil, labor  $900\nTotal  $900';
const FURNACE = 'Install new 80,000 BTU furnace  $4,900\nTotal  $4,900';
const IGNITER = 'Replace igniter  $250';

describe('a part that is not charged', () => {
  it.each([
    `Your coil is still covered (it would have been $1,640).\n${COIL}`,
    `The coil is covered by the manufacturer, but labor is not.\n${COIL}`,
    `The manufacturer is shipping your coil at no charge.\n${COIL}`,
    'Heat exchanger (20 yr warranty)  $0.00\nLabor to replace  $1,500\nTotal  $1,500',
    'Expansion valve  $312\nWarranty credit  -$312\nLabor  $600\nTotal  $600',
    "Install customer's ecobee thermostat  $140",
    'Customer had the control board on hand.\nInstall control board  $150',
  ])('is seen in: %s', (text) => {
    expect(factsOf(text)).toHaveProperty('warranty_part', true);
  });

  it.each([
    'Replace blower motor $900. That covers the motor and labor.',
    `The coil is not covered by the manufacturer.\n${COIL}`,
    `The manufacturer provides a 5 year warranty on the coil.\n${COIL}`,
    `The manufacturer is shipping the coil on Monday.\n${COIL}`,
    `If the coil is still covered we will refund it.\n${COIL}`,
    "Install customer's choice of thermostat  $400",
    'Customer bought the house in May.\nReplace blower motor  $900',
    `Pad    no charge\n${FURNACE}`,
    `Permit provided by owner\n${FURNACE}`,
    'Replace compressor  $2,900\nCompressor 5 year warranty  $0.00\nTotal  $2,900',
  ])('is not seen in: %s', (text) => {
    expect(factsOf(text)).not.toHaveProperty('warranty_part');
  });
});

describe('the scope', () => {
  it.each([
    ['Recharge R-410A\nLbs added    3\nTotal  $335', { pounds: 3 }],
    ['R410A refrigerant (lb) 2 $298.00', { pounds: 2 }],
    ['Recharge R-410A (7)  $595.00', { pounds: 7 }],
    ['Freon 5 x 65    325.00\nTotal  325.00', { pounds: 5 }],
    ['Recharge R-410A (6 lb est., 4 lb used)  $380', { pounds: 4 }],
    [`${IGNITER}\nWeekend emergency response  $189\nTotal  $439`, { after_hours: true }],
    ['Qty 2    3 ton package unit, installed    $17,400\nTotal  $17,400', { quantity: 2 }],
    ['Furnace tune-ups\n2 furnaces x $89 = $178', { quantity: 2 }],
    ['AC tune-up, first system  $99\nSecond system  $79\nTotal  $178', { quantity: 2 }],
    ['Spring maintenance, both systems\nTotal  $178', { quantity: 2 }],
    ['We will replace both rooftop package units for $21,000.', { quantity: 2 }],
    ['Replace the furnaces with 60,000 BTU ones at $3,700 apiece.\nTotal  $7,400', { quantity: 2 }],
    [
      'Attic: 60,000 BTU furnace  $4,900\nBasement: 60,000 BTU furnace  $4,500\nTotal  $9,400',
      { quantity: 2 },
    ],
    [
      'Side A  New 2 ton air conditioner  $4,600\nSide B  same  $4,600\nTotal  $9,200',
      { quantity: 2 },
    ],
  ])('is read from: %s', (text, facts) => {
    expect(factsOf(text)).toMatchObject(facts);
  });

  it.each([
    [`${IGNITER}\nOvertime was not charged.`, 'after_hours'],
    [
      'Description    Hours    Rate    Amount\nReplace blower motor    2    $95.00    $190.00',
      'quantity',
    ],
    ['3 ton heat pump  $4,500\n3 ton heat pump air handler  $3,200\nTotal  $7,700', 'quantity'],
    ['80,000 BTU furnace  $2,800\nInstall 80,000 BTU furnace  $2,200\nTotal  $5,000', 'quantity'],
    ['AC tune-up  $99\nEach additional system  $79\nTotal  $99', 'quantity'],
    ['Downstairs  4 ton\nUpstairs only\nInstall new 2 ton condenser  $6,300', 'quantity'],
    ['New 60,000 BTU furnace\nTotal  $5,100\nSplit between us that is $2,550 each.', 'quantity'],
    [
      'New 60,000 BTU furnace  $2,900\nLabor to install 60,000 BTU furnace  $2,200\nTotal  $5,100',
      'quantity',
    ],
  ])('is not read from: %s', (text, fact) => {
    expect(factsOf(text)).not.toHaveProperty(fact);
  });

  it('is one of each where "both systems" are of two kinds', () => {
    const { jobs } = readText(
      'First floor\nNew 3 ton gas package unit: $9,300',
      'Second floor\nNew 1.5 ton split heat pump: $7,600',
      'Total for both systems: $16,900',
    );
    const sizes = jobs.map(({ value: { job, tons, quantity = 1 } }) => [job, [tons, quantity]]);
    expect(Object.fromEntries(sizes)).toEqual({ heat_pump: [1.5, 1], package_unit: [3, 1] });
  });
});

describe('the sums', () => {
  it('are not faulted for a discount that is printed twice', () => {
    const { sums } = readText(
      'Task    Description    Qty    Price    Total',
      'EV-1    Replace evaporator coil    1.00    $1,580.00    $1,580.00',
      'RF-4    R-410A per pound    6.00    $104.00    $624.00',
      'DISC    Club 15%    1.00    -$330.60    -$330.60',
      'Member savings    $330.60',
      'Subtotal    $1,873.40',
      'Total due    $1,873.40',
    );
    expect(sums.mismatch).toBeUndefined();
  });
});
