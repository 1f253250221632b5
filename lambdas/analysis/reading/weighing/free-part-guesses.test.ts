import { describe, expect, it } from 'vitest';
import { readText } from '../fixtures/read-text.ts';

/** Whether the job would be scored against a price that has the part in it. */
function isScoredWithItsPart(text: string): boolean {
  const { jobs, doubt } = readText(text);
  return !doubt && !jobs[0]?.value.warranty_part;
}

describe('a job whose part is free to the owner', () => {
  it.each([
    'Blower motor has failed. Lennox covers the motor, labor is not covered.\nReplace blower motor, labor  $380',
    'Your furnace is inside its parts warranty, so the control board costs you nothing.\nOur labor to replace the board is $260.',
    'Replace gas valve\nGas valve (factory warranty)  $0.00\nLabor  $310\nClaim processing  $60\nTotal  $370',
    'I bought an ecobee thermostat myself. They want $150 to install it.',
    'Install inducer motor that the homeowner ordered online  $220\nNo warranty on customer parts.',
  ])('is not scored as if it were paid for: %s', (text) => {
    expect(isScoredWithItsPart(text)).toBe(false);
  });
});

describe('a job whose part is paid for', () => {
  it.each([
    'Replace blower motor  $940\nTotal  $940\nThe new motor carries a 1 year warranty.',
    'The parts warranty ran out in 2024.\nFurnace control board  $410\nLabor  $220\nTotal  $630',
  ])('is scored with it: %s', (text) => {
    expect(isScoredWithItsPart(text)).toBe(true);
  });
});
