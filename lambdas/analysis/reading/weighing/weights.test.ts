import { describe, expect, it } from 'vitest';
import { packWeights, unpackWeights } from './weights.ts';

describe('packed weights', () => {
  it('come back as they went in', () => {
    const weights = new Map([
      ['role=total', 1.25],
      ['before=price is', 1.25],
      ['after="$"', -0.5],
    ]);
    expect(unpackWeights(JSON.parse(JSON.stringify(packWeights(weights))))).toEqual(weights);
  });

  it('refuse a clue that would come back as two', () => {
    expect(() => packWeights(new Map([['a^b', 1]]))).toThrow('"a^b" cannot be packed');
  });
});
