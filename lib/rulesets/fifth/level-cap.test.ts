import { expect, test } from 'vitest';
import { advancementOf } from '@/lib/engine/party/level-cap';
import { party, SHEET } from './testing';

const CAPPED = 'This campaign is capped at level 3. Raise the cap in Settings to go higher.';

function levelling(table, level) {
  return { type: 'hero.edit', heroId: table.id('Pim'), changes: { sheet: { ...SHEET, level } } };
}

function grantXp(table, xp) {
  table.do({ type: 'ledger.gain', name: 'Deeds', prize: { xp } });
}

test('nobody is raised, or added, above the cap', () => {
  const table = party({ levelCap: 3 });
  expect(table.refusal(levelling(table, 3))).toBeNull();
  expect(table.refusal(levelling(table, 4))).toBe(CAPPED);
  const newcomer = { type: 'hero.add', name: 'Ada', sheet: { ...SHEET, level: 4 } };
  expect(table.refusal(newcomer)).toBe(CAPPED);
});

test('a hero who was above it already keeps their level, and can be edited', () => {
  const table = party();
  table.do(levelling(table, 5));
  table.settings.levelCap = 3;
  expect(table.refusal(levelling(table, 5))).toBeNull();
  expect(table.refusal(levelling(table, 6))).toBe(CAPPED);
});

test('XP is still recorded, but offers no level past the cap', () => {
  const table = party({ levelCap: 3 });
  const reading = (cap) => advancementOf(table, table.actor('Pim').hero, cap);
  grantXp(table, 14_000);
  expect(reading(3)).toEqual({ canLevel: true, note: 'Ready for level 3' });
  table.do(levelling(table, 3));
  grantXp(table, 2_000);
  expect(table.balance('Pim', 'xp')).toBe(16_000);
  expect(reading(3)).toEqual({ canLevel: false, note: 'Capped at level 3' });
  expect(reading(null)).toEqual({ canLevel: true, note: 'Ready for level 6' });
});
