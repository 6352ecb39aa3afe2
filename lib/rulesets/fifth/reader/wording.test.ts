import { expect, test } from 'vitest';
import { readAction } from '.';

const cold = [{ dice: '4d6', type: 'cold' }];

function read(prose) {
  const { name, text, ...numbers } = readAction('Sleet', prose);
  expect([name, text]).toEqual(['Sleet', prose]);
  return numbers;
}

test.each([
  'DC 15 Dex save, 4d6 cold, half on success',
  'DC15 DEX save or take 4d6 cold dmg (half on a success)',
  '30-foot cone, Dex save DC 15, 4d6 cold, half on a save',
  'Everyone in the boat takes 4d6 cold damage (DC 15 Dex save for half).',
  'Each rower takes 14 (4d6) cold damage, or half as much on a successful DC 15 Dexterity saving throw.',
  'Each rower must make a Dexterity saving throw (DC 15). On a failure it takes 4d6 points of cold damage. On a success it takes half.',
  '> Each rower must make a **DC\u00a015\r\nDexterity** save, taking _14 (4d6)_ cold damage on a fail and half otherwise.',
  '*Dexterity Saving Throw:* DC 15, each rower in the boat. *Failure:* 14 (4d6) Cold damage. *Success:* Half damage.',
])('"%s" is a save for half', (text) => {
  expect(read(text)).toEqual({ damage: cold, save: { ability: 'dex', dc: 15, half: true } });
});

test.each([
  'Melee +5 to hit, 4d6 cold',
  'Melee: +5 to hit for 14 (4d6) cold damage',
  '+5 to hit, reach 10 ft., one target, 4d6 cold',
  'Melee Weapon Attack +5 to hit. Hit: (4d6) cold damage.',
  '***Sleet.*** *Melee Weapon Attack:* +5 to hit. *Hit:* 4d6 cold damage.',
])('"%s" is an attack', (text) => {
  expect(read(text)).toEqual({ toHit: 5, range: 'melee', damage: cold });
});

test('a jotted attack keeps its parts and its save', () => {
  expect(read('+5 to hit, 2d6+3 slashing + 4d6 cold, DC 13 Str save or prone')).toEqual({
    toHit: 5,
    damage: [{ dice: '2d6+3', type: 'slashing' }, ...cold],
    save: { ability: 'str', dc: 13, half: false, effect: { name: 'Prone' } },
  });
});

test('a condition is read in the newer wording', () => {
  const text = '+5 to hit. Hit: 4d6 Cold damage, and the target has the Prone condition.';
  expect(read(text).effect).toEqual({ name: 'Prone' });
});

test('a limit may open the text', () => {
  expect(read('(Recharge 5–6) +5 to hit. Hit: 4d6 cold').recharge).toBe(5);
  expect(read('Recharge 5–6. +5 to hit, 4d6 cold')).toEqual({
    recharge: 5,
    toHit: 5,
    damage: cold,
  });
});
