import { expect, test } from 'vitest';
import { party } from '@/lib/rulesets/whitebox/testing';
import { spoilsInView } from './spoils-in-view';

test('a planned fight shows its XP, and a share of it', () => {
  const table = party();
  table.command({ type: 'party.hire', trade: 'henchman', name: 'Odo' });
  table.command({ type: 'party.hire', trade: 'porter', name: 'Wat' });
  expect(spoilsInView({ table }, { xp: 60 })).toEqual([
    '60 XP, if all are slain or surrender',
    '÷ 2.5 shares = 24 XP, before bonuses',
  ]);
});
