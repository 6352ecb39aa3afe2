import { expect, it } from 'vitest';
import { COINS } from '@/lib/rulesets/fifth/rewards';
import { gistOf } from './gist';

function glance(kind, amounts, item = '') {
  const lines = amounts.map((amount) => ({ kind, item, amount }));
  return gistOf(lines, COINS).map(({ amount, remark }) => `${amount} ${remark}`.trim());
}

it('tells equal shares apart from unequal ones', () => {
  expect(glance('xp', [100, 100])).toEqual(['+100 XP each']);
  expect(glance('xp', [100, 50])).toEqual(['+150 XP in all']);
});

it('shows what only changed hands as moved', () => {
  expect(glance('coin', [-600, 300, 300])).toEqual(['6 gp moved']);
});

it('signs a loss', () => {
  expect(glance('coin', [-250])).toEqual(['−2 gp 5 sp']);
  expect(glance('item', [-2], 'Torch')).toEqual(['−2 × Torch']);
});
