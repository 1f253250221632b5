import { describe, expect, it } from 'vitest';
import { readText } from '../fixtures/read-text.ts';

function jobsIn(text: string): unknown[] {
  return readText(text, 'Total $9,000').jobs.map(({ value }) => value);
}

describe('the size of new equipment', () => {
  it.each([
    ['It is our pleasure to present a new 3 ton heat pump.', { tons: 3 }],
    ['Removed 3 ton unit. Installed new 2.5 ton package unit.', { tons: 2.5 }],
    ['Removed old boiler, installed a gas boiler, 110 MBH.', { btu: 110_000 }],
    [
      'We will take out your 150,000 BTU boiler and set a new 105,000 BTU boiler.',
      { btu: 105_000 },
    ],
    ['Your 210,000 BTU boiler is leaking.\nInstall new boiler, 138,000 BTU.', { btu: 138_000 }],
    ['Replace the 100,000 BTU furnace.\nNew: 60,000 BTU, 97% AFUE.', { btu: 60_000 }],
    ['Replacing the 4 ton condenser and coil with Amana equipment.', { tons: 4 }],
    ['Install new 3 ton condenser, replacing the 4 ton one.', { tons: 3 }],
    ['Install new furnace, 80,000 BTU, and the AC stays.', { btu: 80_000 }],
    ['Install new gas furnace and a 3 and a half ton AC', { tons: 3.5 }],
    ['Install new 80M BTU gas furnace', { btu: 80_000 }],
    ['Install new 24k heat pump and new 45k gas furnace', { tons: 2, btu: 45_000 }],
    ['Install new furnace and AC\nSizes  60,000 BTU / 2.5 ton', { tons: 2.5, btu: 60_000 }],
    [
      'Furnace replacement\nItem    Existing    Proposed\nInput    125,000 BTU    70,000 BTU',
      { btu: 70_000 },
    ],
    ['Furnace replacement\nEXISTING PROPOSED\n100,000 BTU 80,000 BTU', { btu: 80_000 }],
    [
      'Furnace replacement\nItem    Old    New\nFurnace    Lennox, 100k    Amana, 80k, 96%',
      { btu: 80_000 },
    ],
    ['Install new package unit\nTONS 3    HEAT 60,000 BTU', { tons: 3 }],
    ['Install new package unit\n36,000 BTU cooling, 60,000 BTU heat', { tons: 3 }],
    ['Install new heat pump\nTONS    2 1/2', { tons: 2.5 }],
    ['Install new heat pump\nTONS  [ ] 2  [ ] 2.5  [X] 3  [ ] 4', { tons: 3 }],
    ['The new heat pump to be installed is changed from 3 ton to 3.5 ton.', { tons: 3.5 }],
  ])('is read from: %s', (text, facts) => {
    expect(jobsIn(text)).toMatchObject([facts]);
  });

  it("does not take a cooling capacity for the furnace's", () => {
    expect(jobsIn('Install new furnace and AC\nCapacity 48,000 BTU')[0]).not.toHaveProperty('btu');
  });

  it('is kept apart for two kinds of system', () => {
    const jobs = jobsIn(
      'Downstairs: new 3 ton AC, coil and gas furnace  $5,000\nUpstairs: new 2 ton heat pump with air handler  $4,000',
    );
    expect(jobs).toEqual([
      { job: 'ac_and_furnace', tons: 3, fuel: 'gas' },
      { job: 'heat_pump', tons: 2 },
    ]);
  });
});

describe('a mini split', () => {
  it.each([
    ['two-head system, 24,000 BTU', { zones: 2, btu: 24_000 }],
    ['five wall-mounted units on a single 42,000 BTU condenser', { zones: 5, btu: 42_000 }],
    ['(1) 42,000 BTU condenser, (1) branch box and (5) indoor units', { zones: 5 }],
    ['30k multi-zone condenser\nHeads: 9k bedroom, 9k den, 15k parlor', { zones: 3, btu: 30_000 }],
    ['36,000 BTU outdoor unit\nKitchen  15k\nBedroom  9k\nOffice  9k', { zones: 3, btu: 36_000 }],
    ['36,000 BTU outdoor unit\nTwo wall units\nOne ceiling cassette', { zones: 3 }],
    [
      '36,000 BTU outdoor unit\nThree heads\nDen 12k head\nLoft 12k head\nOffice 9k head',
      { zones: 3 },
    ],
    [
      '24,000 BTU outdoor unit with a 15,000 BTU head and a 9,000 BTU head',
      { zones: 2, btu: 24_000 },
    ],
    ['FTXV12AVJU9 + RXT12AVJU9\nOne indoor head, 12,000 BTU', { zones: 1, btu: 12_000 }],
    ['five indoor units on two 24,000 BTU outdoor units', { zones: 5, btu: 48_000 }],
    ['two single-zone systems\nDen 18,000 BTU\nBedroom 9,000 BTU', { zones: 2, btu: 27_000 }],
    ['24,000 BTU\nNo. of heads    1', { zones: 1, btu: 24_000 }],
    ['MXZ-2D20NL\nMSZ-GX09NL heads, 2 @ $890', { zones: 2 }],
  ])('is sized from: %s', (text, facts) => {
    expect(jobsIn(`Install new ductless mini split\n${text}`)).toMatchObject([facts]);
  });

  it('has no count of zones where it only says that there are several', () => {
    const [job] = jobsIn(
      'Install new multi-zone mini split, up to 5 zones\nEach head has a remote.',
    );
    expect(job).not.toHaveProperty('zones');
  });
});
