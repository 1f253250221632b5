import { describe, expect, it } from 'vitest';
import { gistOf, readByRulesAlone } from '../fixtures/read-text.ts';

describe('a line with a box for yes and a box for no', () => {
  it.each([
    ['Accept [X]  Decline [ ]', 'Accept [ ]  Decline [X]'],
    ['[X] Yes  [ ] No', '[ ] Yes  [X] No'],
    ['☑ Approved ☐ Declined', '☐ Approved ☑ Declined'],
  ])('counts under "%s" and not under "%s"', (taken, refused) => {
    const quote = readByRulesAlone(
      `New gas furnace, installed  $5,230  ${taken}`,
      `New air conditioner and coil  $4,680  ${refused}`,
    );
    expect(gistOf(quote)).toBe('5230 furnace');
  });
});
