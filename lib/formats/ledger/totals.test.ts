import { expect, test } from 'vitest';
import { totalsWithout } from './totals';

const xp = (holder, amount) => ({ holder, holderName: holder, kind: 'xp', item: '', amount });

test('with spending set apart, two heroes who earned alike show alike', () => {
  const earned = totalsWithout([xp('Maud', 56), xp('Finch', 116)], [xp('Maud', -60)]);
  expect(earned).toEqual([xp('Maud', 116), xp('Finch', 116)]);
});

test('one who spent all that they earned has still earned it', () => {
  expect(totalsWithout([], [xp('Maud', -60)])).toEqual([xp('Maud', 60)]);
});
