import { describe, expect, it } from 'vitest';
import { gistOf, readByRulesAlone } from '../fixtures/read-text.ts';
import { withNounLast } from './part-names.ts';

describe("a catalogue's name for a part", () => {
  it.each([
    ['SWITCH PRESSURE -.60WC', 'pressure_switch'],
    ['Switch, limit 180F', 'limit_switch'],
    ['Blower, induced draft', 'inducer_motor'],
    ['36J22 VALVE GAS 24V', 'gas_valve'],
    ['SENSOR FLAME', 'flame_sensor'],
    ['Pump - condensate 115V', 'condensate_pump'],
  ])('%s is a %s', (name, job) => {
    const quote = readByRulesAlone(
      'Furnace repair',
      `${name}  120.00`,
      'Labor  200.00',
      'Total  320.00',
    );
    expect(gistOf(quote)).toBe(`320 ${job}`);
  });

  it.each([
    'valve, gas line and union',
    'motor, blower wheel',
    'checked the switch, pressure is good',
  ])('is not seen in "%s"', (text) => expect(withNounLast(text)).toBe(text));
});
