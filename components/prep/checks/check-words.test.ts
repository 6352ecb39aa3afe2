import { expect, test } from 'vitest';
import { checkSchema } from '@/lib/prep/records/check';
import {
  damageParts,
  damageText,
  gainsOf,
  rollName,
  stakesOf,
  swayingOf,
  unknownDamageType,
} from './check-words';

const TYPES = ['fire', 'poison'];
const check = (fields) => checkSchema.parse({ kind: 'check', id: 'a', name: 'Trap', ...fields });

test('the consequence hangs on the last roll of the chain', () => {
  const trap = check({
    attempt: { using: 'Stealth', dc: 12 },
    save: { using: 'Dex', dc: 14 },
    damage: '2d6 fire',
    halfOnSuccess: true,
    condition: 'Prone',
  });
  expect(stakesOf(trap, 'attempt')).toBe('A failure leads to a Dex save DC 14.');
  expect(stakesOf(trap, 'save')).toBe('On a failure: 2d6 fire (half on a success), prone.');
});

test('a roll with nothing at stake says nothing', () => {
  expect(stakesOf(check({ attempt: { using: '', dc: 10 } }), 'attempt')).toBe('');
});

test.each(['', '7', '2d6 + 1', '2d6 fire', '1d8 fire + 1d4 poison'])(
  'damage "%s" comes through the editor unchanged',
  (damage) => expect(damageText(damageParts(damage, TYPES), TYPES)).toBe(damage),
);

test('damage gets one type, and none without dice', () => {
  expect(damageText({ dice: '1d6 fire', type: 'poison' }, TYPES)).toBe('1d6 fire');
  expect(damageText({ dice: ' ', type: 'poison' }, TYPES)).toBe('');
});

test('a word that is no damage type is found before the night', () => {
  expect(unknownDamageType('1d4 fire + 2d6 falling', TYPES)).toBe('falling');
  expect(unknownDamageType('1d4 + 1 Fire damage', TYPES)).toBeUndefined();
});

test('a social check names favour or a penalty as its stakes, and never a condition', () => {
  const social = { npcId: 'orla', penalty: 'rattled', favourWon: 2, favourLost: 1 };
  const talk = (against) =>
    checkSchema.parse({
      kind: 'check',
      id: 'talk',
      name: 'Talk',
      condition: 'Charmed',
      failure: 'She smiles.',
      success: 'She signs.',
      social: { ...social, against },
    });
  expect(stakesOf(talk('npc'), 'attempt')).toBe('On a failure: She smiles, favour −1.');
  expect(stakesOf(talk('hero'), 'attempt')).toBe('On a failure: She smiles, rattled.');
  expect([gainsOf(talk('npc')), gainsOf(talk('hero'))]).toEqual([
    'She signs, favour +2',
    'She signs',
  ]);
});

test('a social check says that it is one, and with whom', () => {
  expect(swayingOf(check({ social: { against: 'npc' } }), 'Orla')).toBe('Social: to sway Orla');
  expect(swayingOf(check({ social: { against: 'hero' } }))).toBe('Social: to resist someone');
  expect(swayingOf(check({}))).toBe('');
});

test.each([
  [15, 'Saving throw'],
  [13, 'Saving throw at +2'],
])('a save against one’s own number, written as DC %i, reads "%s"', (dc, words) => {
  expect(rollName(check({ save: { using: 'Save', dc } }), 'save')).toBe(words);
});

test('chances are named as they are typed, and each leads on to the next roll', () => {
  const pit = check({ attempt: { in6: 1 }, springs: { in6: 2 }, save: { using: 'Save', dc: 15 } });
  expect([rollName(pit, 'attempt'), rollName(pit, 'springs')]).toEqual([
    'Found on 1 in 6',
    'Springs on 2 in 6',
  ]);
  expect(stakesOf(pit, 'attempt')).toBe('On a failure, it springs on 2 in 6.');
  expect(stakesOf(pit, 'springs')).toBe('That leads to a Saving throw.');
});
