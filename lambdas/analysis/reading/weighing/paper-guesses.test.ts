import { describe, expect, it } from 'vitest';
import { gistOf, readByRulesAlone, readText } from '../fixtures/read-text.ts';

describe("a bill in a trade that the rules' lists miss", () => {
  it.each([
    'Harbor Marine Diesel\nInboard engine overheating at cruise\nReplace heat exchanger  $1,240\nNew impeller  $60\nTotal  $1,300',
    'Fleet Service\nFreightliner, no cold air in the sleeper cab\nReplace AC compressor  $1,180\nTotal  $1,180',
  ])('gets no score: %s', (text) => {
    expect(readByRulesAlone(text).doubt).toBeUndefined();
    expect(gistOf(readText(text))).toBe('not_hvac');
  });
});

describe('an HVAC quote in which another trade is named in passing', () => {
  it('is read, though the rules object', () => {
    const text =
      'Oak Hill Heating\nNo heat call. Replaced the igniter on the furnace, tested heat.\nCustomer will ask a plumber about the water heater and a toilet.\nTotal  $385';
    expect(readByRulesAlone(text).doubt?.code).toBe('not_hvac');
    expect(gistOf(readText(text))).toBe('385 igniter');
  });
});
