import { expect, test } from 'vitest';
import { readAction } from '.';
import { describeAction } from '../describe-action';

const read = (text, list = 'traits') => readAction('Knack', text, list);

test.each([
  [
    'Advantage on saves against being stunned or poisoned.',
    { advantage: { against: ['stunned', 'poisoned'] } },
  ],
  [
    'The moss has advantage on Wisdom saves against spells.',
    { advantage: { against: ['spell'], abilities: ['wis'] } },
  ],
  [
    'If it takes cold damage, it takes no damage and regains HP equal to the damage.',
    { absorbs: 'cold' },
  ],
  [
    'When it makes a Dex save for half, it takes no damage on a success and half on a failure.',
    { evades: true },
  ],
  [
    'The moss is immune to spells of 3rd level or lower.',
    { ignoresSpellsUpTo: 3, watches: ['spell'] },
  ],
  [
    'Advantage on Str and Dex saves against being knocked prone.',
    { advantage: { against: ['prone'], abilities: ['str', 'dex'] } },
  ],
  ['It is invisible.', { invisible: true }],
  ["It can't regain HP.", { neverHeals: true }],
  ["Magic can't put the moss to sleep.", { sleepless: true, watches: ['unconscious'] }],
])('"%s" is applied', (text, guard) => expect(read(text).guard).toEqual(guard));

test.each([
  ['While wet, the moss has advantage on saves against being charmed.', ['charmed']],
  ['The moss has advantage on saves against being charmed by toads.', ['charmed']],
  ['Each ally has advantage on saves against being charmed.', ['charmed']],
  ['The moss has advantage on saves against rust.', ['save']],
  ['While wet, the moss is immune to spells of 3rd level or lower.', ['spell']],
  ['When the moss takes fire damage, it regains half as many HP.', ['fire']],
  ['Attacks against the moss have disadvantage in fog.', ['attack']],
])('"%s" is only a reminder', (text, watches) => expect(read(text).guard).toEqual({ watches }));

test('a reaction is never applied, and an action guards nobody', () => {
  const text = 'If it takes cold damage, it takes no damage and regains HP equal to the damage.';
  expect(read(text, 'reactions').guard).toEqual({ watches: ['cold'] });
  expect(read(text, 'actions').guard).toBeUndefined();
});

test('the editor is told what was understood', () => {
  expect(describeAction(read('The moss is immune to spells of 3rd level or lower.'))).toBe(
    'ignores hostile spells cast at 3rd level or lower · reminds you when it is the target',
  );
});
