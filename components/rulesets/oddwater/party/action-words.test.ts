import { expect, test } from 'vitest';
import { actionSchema } from '@/lib/rulesets/oddwater/action';
import { heroSheetSchema } from '@/lib/rulesets/oddwater/hero';
import { OUR_HOUSE } from '@/lib/rulesets/oddwater/house';
import { actionInWords } from './action-words';
import { isRemedy } from './remedies';
import { newAction } from './sheet-draft';

const action = (fields) => actionSchema.parse({ id: 'deed', name: 'Deed', ...fields });
const sheet = heroSheetSchema.parse({
  baseHp: 10,
  baseAc: 10,
  baseAttack: 3,
  die: '1d8',
  baseDamageBonus: 1,
  weaponRank: 2,
});

test.each([
  [{}, 'One enemy: +3 to hit, 1d8+3 damage.'],
  [
    { kind: 'spell', cost: 1, dice: '2d6', element: 'fire', accuracy: -4 },
    'One enemy: −1 to hit, 2d6+1 fire damage. Costs 1 stamina.',
  ],
  [
    {
      targets: 'enemies',
      isAutomatic: true,
      effect: 'none',
      status: { name: 'Goat', chance: 30, turns: 1 },
    },
    'Every enemy: no attack roll, 30% chance of Goat for 1 turn.',
  ],
  [
    { targets: 'ally', effect: 'heal', dice: '1d4', cures: ['Poison', 'Burning'] },
    'One ally: heals 1d4 HP, cures Poison and Burning.',
  ],
  [{ targets: 'self', effect: 'none' }, 'Self: does nothing by the rules.'],
])('an action is read back with its hero’s numbers worked in: %j', (fields, words) => {
  expect(actionInWords(action(fields), OUR_HOUSE, sheet)).toBe(words);
});

test('an action on sale is read without anyone’s bonuses', () => {
  const flask = action({ dice: '2d4', accuracy: 2 });
  expect(actionInWords(flask, OUR_HOUSE)).toBe('One enemy: +2 accuracy, 2d4 damage.');
});

test.each([
  [{ targets: 'ally', effect: 'heal' }, true],
  [{ targets: 'self', effect: 'restore' }, true],
  [{ targets: 'ally', effect: 'none', cures: ['Poison'] }, true],
  [{ targets: 'ally', effect: 'none', status: { name: 'Briar Balm' } }, true],
  [{ targets: 'ally', effect: 'none', status: { name: 'Guard' } }, false],
  [{ targets: 'self', effect: 'none', status: { name: 'Burning' } }, false],
  [{ targets: 'enemy', cures: ['Rage'] }, false],
])('only what heals, restores or cures is offered outside a fight: %j', (fields, expected) => {
  expect(isRemedy(action(fields), OUR_HOUSE)).toBe(expected);
});

test('a new action takes no id that is in use', () => {
  expect(newAction([action({ id: 'action-2' })]).id).toBe('action-3');
});
