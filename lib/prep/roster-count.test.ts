import { describe, expect, test } from 'vitest';
import { countProblem, forecastCount } from './roster-count';

const forecast = (count, party, bounds = {}) =>
  forecastCount({ count, floor: null, ceiling: null, ...bounds }, party);

describe('a count', () => {
  test.each([
    ['3', 4, 3],
    ['1 + PCs', 4, 5],
    ['#PCs / 2', 5, 2],
    ['2 x PCs - 1', 4, 7],
    ['2×pcs − 1', 3, 5],
    ['2 PCs', 4, 8],
    ['2PCs', 4, 8],
    ['1/2 PCs', 5, 2],
    ['3/2 x PCs + 1', 5, 8],
    ['PCs ÷ 2', 6, 3],
    ['(PCs + 1) / 2', 5, 3],
    ['PCs - 5', 4, 0],
  ])('%s for a party of %i is %i', (count, party, expected) => {
    expect(countProblem(count)).toBeNull();
    expect(forecast(count, party)).toEqual({
      fewest: expected,
      most: expected,
      likely: expected,
      isRolled: false,
    });
  });

  test('stays between its floor and its ceiling', () => {
    const counts = [0, 3, 9].map((party) => forecast('PCs', party, { floor: 2, ceiling: 6 }));
    expect(counts.map(({ likely }) => likely)).toEqual([2, 3, 6]);
  });

  test('with dice is a range', () => {
    expect(forecast('1d6 + PCs', 4)).toEqual({ fewest: 5, most: 10, likely: 7, isRolled: true });
    expect(forecast('1d6 + PCs', 4, { ceiling: 7 })).toMatchObject({ fewest: 5, most: 7 });
  });

  test('never passes the limit of a fight', () => {
    expect(forecast('1000', 4).likely).toBe(500);
    expect(forecast('1d4!', 4)).toMatchObject({ fewest: 1, most: 500, likely: 1 });
  });

  test('that divides by an empty party comes to its floor', () => {
    expect(forecast('8 / PCs', 0, { floor: 1 }).likely).toBe(1);
  });

  test.each(['', 'some', '3 orcs', '2 ox', '1 + NPCs', 'PCs +', '2 # or so', '2 max', '1.5'])(
    '"%s" is refused',
    (count) => expect(countProblem(count)).toContain('is not a count'),
  );

  test('written as a range is refused, since it would subtract to nothing', () => {
    expect(countProblem('2-5')).toBe('"2-5" would subtract. For 2 to 5, use dice: 1d4+1.');
    expect(countProblem('1–6')).toBe('"1–6" would subtract. For 1 to 6, use dice: 1d6.');
  });

  test('of great length is refused without being read', () => {
    expect(countProblem(`1${' '.repeat(200_000)}x`)).toBe('A count can be 100 characters at most.');
  });
});
