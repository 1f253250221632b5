import { describe, expect, it } from 'vitest';
import { pagesFromText } from '../../documents/text-pages.ts';
import { readText } from '../fixtures/read-text.ts';
import { readQuote } from '../read-quote.ts';
import { DOUBTS, type Reason } from './messages.ts';

describe('a doubt', () => {
  it.each<[Reason, string]>([
    ['no_text', ' \n 12 \n'],
    ['vehicle', '2016 Honda Civic, VIN 2HGFC2F59\nReplace A/C compressor $780'],
    ['appliance', 'Refrigerator not cooling. Replaced evaporator fan motor. Total $285'],
    ['appliance', 'Gas fireplace: replace thermocouple. $265'],
    ['vehicle', 'Car AC recharge $189'],
    ['vehicle', 'The mechanic wants $1,200 to replace the AC compressor in my Civic'],
    ['vehicle', '2014 Kia Sorento\nHVAC system diagnosis $120\nBlower motor $410\nTotal $530'],
    ['plumbing', 'No water. Replace 30/50 pressure switch $165'],
    ['electronics', 'Metro Elevator\nReplace contactor $480'],
    [
      'other_trade',
      'Chimney sweep $249\nNew cap $480\nNo heat loss at the furnace flue.\nTotal $729',
    ],
    ['equipment_only', 'Your order\n3 ton heat pump $3,899\nShipping $199\nOrder total $4,098'],
    ['pool', 'Pool heater - replace igniter. Total $540'],
    ['plumbing', 'Smith Plumbing, Heating & Air\nWater heater: replaced thermocouple. Total $225'],
    ['only_a_part', 'Replaced capacitor\nTotal $127.50'],
    [
      'building',
      'Kitchen remodel\nCabinets  $18,400\nCountertops  $6,200\nTile  $900\nNew duct for hood  $950\nTotal  $26,450',
    ],
    ['data_plate', 'Condensing unit  Serial No 1234\nCompressor RLA 13.6 LRA 79\nMax fuse 30'],
    ['literature', 'Infinity air conditioner\nFeatures: up to 26 SEER2\nFind a dealer'],
    ['price_list', 'HVAC price list\nCapacitor $199\nContactor $229'],
    ['utility_bill', 'Energy charge, 1,840 kWh  $248.40\nAmount due  $248.40\nTry a heat pump!'],
    ['foreign_currency', 'Install furnace\nSubtotal $5,000\nHST $650\nTotal $5,650'],
    ['equipment_only', 'New 3 ton heat pump, equipment only $3,450'],
    [
      'other_work',
      'Install 4 ton geothermal heat pump and air handler, 24 SEER heat pump. Total $42,000',
    ],
    ['commercial', 'Replace 10 ton RTU. Total $24,500'],
    ['other_work', 'Install new 96% furnace and water heater. Total $7,300'],
    ['other_work', 'We would install a new 96% furnace and water heater for $7,300.'],
    ['job_outside_catalogue', 'AC service call  $95\nReplace transformer  $240\nTotal  $335'],
  ])('names its cause: %s', (reason, text) => {
    expect(readText(text).doubt).toEqual(DOUBTS[reason]);
  });

  it.each([
    'Ford Heating & Air\n12 Chevy Chase Dr\nReplace capacitor 45/5 $240',
    'Auto-pay available\nVehicle fee $15\nAC run capacitor $200\nTotal $215',
  ])('is not raised by a name or a fee that sounds like a car: %s', (text) => {
    expect(readText(text).doubt).toBeUndefined();
  });

  it('still gives the total of a bill from another trade', () => {
    expect(readText('Replace faucet', 'Total $240').total?.value).toBe(24_000);
  });

  it('is raised, and the contractor is not blamed, when the sums of a photo do not add up', () => {
    const pages = pagesFromText(
      'Replace blower motor\nSubtotal  $900.00\nTax  $72.00\nTotal  $572.00',
    );
    const quote = readQuote(pages.map((page) => ({ ...page, source: 'ocr' })));
    expect([quote.doubt, quote.sums.mismatch]).toEqual([DOUBTS.misread_total, undefined]);
  });
});
