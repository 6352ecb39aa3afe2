import { expect, test } from 'vitest';
import { OUR_HOUSE } from '@/lib/rulesets/oddwater/house';
import { creature } from '@/lib/rulesets/oddwater/testing';
import { describeOverrides, tierGroups } from './tier-rows';

function rowsOf(fields, title = '') {
  const group = tierGroups(creature(fields), OUR_HOUSE).find((each) => each.title === title);
  return Object.fromEntries(
    group.rows.map(({ label, cells }) => [
      label,
      cells.map(({ text, isOverridden }) => text + (isOverridden ? '†' : '')).join(' | '),
    ]),
  );
}

test('a stat line is shown at every tier, with its outgoing multiplier apart from the dice', () => {
  expect(rowsOf({ hp: 25, outgoingPercent: 125 })).toEqual({
    HP: '25 | 55 | 83 | 113 | 150',
    AC: '10 | 15 | 21 | 23 | 25',
    Attack: '+2 | +6 | +9 | +11 | +12',
    Damage: '1d6 | 1d6+4 | 1d6+8 | 1d6+10 | 1d6+14',
    Outgoing: '× 125% | × 125% | × 125% | × 125% | × 125%',
    Initiative: '0 | 0 | 0 | 0 | 0',
    XP: '10 | 18 | 28 | 40 | 60',
    Gold: '5 | 9 | 14 | 20 | 30',
  });
});

test('an override is marked in the cells that it changes, and is spelt out', () => {
  const fields = { overrides: [{ tiers: ['master', 'master+'], attacks: 2, die: '1d8' }] };
  expect(rowsOf(fields)['Attacks a turn']).toBe('1 | 1 | 1 | 2† | 2†');
  expect(rowsOf(fields).HP).not.toContain('†');
  expect(rowsOf(fields, 'Bite').Damage).toBe('1d6 | 1d6+4 | 1d6+8 | 1d8+10† | 1d8+14†');
  expect(describeOverrides(creature(fields))).toEqual([
    'At Master and Master+, before scaling: damage die 1d8, attacks a turn 2.',
  ]);
});

test("an action has its own dice and chances, and shows its dice's bonus and the tier's as one", () => {
  const status = { name: 'Frozen', chance: 45, resistedChance: 10 };
  const breath = { id: 'b', name: 'Breath', dice: '2d4+1', element: 'frost', accuracy: 1, status };
  expect(rowsOf({ actions: [{ ...breath, fractionPercent: 50 }] }, 'Breath')).toEqual({
    'To hit': '+3 | +7 | +10 | +12 | +13',
    Frost: '2d4+1 | 2d4+3 | 2d4+5 | 2d4+6 | 2d4+8',
    Frozen: '45% | 48% | 50% | 50% | 50%',
    'If resisted': '10% | 12% | 14% | 16% | 18%',
  });
});
