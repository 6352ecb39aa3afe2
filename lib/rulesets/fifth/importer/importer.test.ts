import { expect, test } from 'vitest';
import { applyChanges } from '../reskin/apply-changes';
import { FIGURES, withTyped } from '../reskin/figures';
import { initiativeBonus } from '../stats';
import { importer } from '.';

const abilities = { str: 10, dex: 14, con: 10, int: 10, wis: 10, cha: 10 };
const EEL = { layout: 'statBlock', name: 'Eel', ac: 12, hp: 9, hitDice: '2d8', cr: 1, abilities };
const take = (fields) => importer.creature({ ...EEL, ...fields });
const withBite = (text) => take({ actions: [{ name: 'Bite', text }] });
const bonusOf = (block) => initiativeBonus({ kind: 'creature', block });

test('initiative is its own bonus, kept only where Dexterity gives another', () => {
  expect([7, 0, undefined].map((initiative) => bonusOf(take({ initiative }).value))).toEqual([
    7, 0, 2,
  ]);
  expect(take({ initiative: 2 }).value).not.toHaveProperty('initiative');
  const { value, notes } = take({ initiative: 99 });
  expect([bonusOf(value), notes]).toEqual([2, [expect.stringContaining('99 is out of range')]]);
});

test('its own initiative moves with Dexterity, and can be typed over', () => {
  const bases = { block: take({ initiative: 7 }).value };
  expect(bonusOf(applyChanges(bases, { abilities: { dex: 18 } }))).toBe(9);
  expect(bonusOf(applyChanges(bases, withTyped(bases, {}, FIGURES.initiative, '−1')))).toBe(-1);
  expect(() => withTyped(bases, {}, FIGURES.initiative, 'fast')).toThrow(/initiative/);
});

test('a spell of a higher level is not passed off as rolled so', () => {
  const reactions = [{ name: 'Spellcasting', text: 'At will: Fireball (level 5 version)' }];
  expect(take({ reactions }).notes).toEqual([expect.stringMatching(/at its usual level/)]);
});

test.each(['Hit: ', 'Hit ', ''])('damage is read after “%s”', (mark) => {
  const { value, notes } = withBite(
    `Melee Attack Roll: +4, reach 5 ft. ${mark}5 (1d6 + 2) Cold damage.`,
  );
  expect([value.actions[0].damage, notes]).toEqual([[{ dice: '1d6+2', type: 'cold' }], []]);
});

test('an attack that will not roll is named', () => {
  expect(withBite('Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2)').notes).toEqual([
    'No damage could be read in Bite.',
  ]);
  expect(withBite('Melee Spell Attack: your bonus to hit.').notes).toEqual([
    'No attack roll could be read in Bite.',
  ]);
});

test('hit dice that cannot come to its HP are not rolled', () => {
  const { value, notes } = take({ hp: 136 });
  expect([value.hitDice, notes]).toEqual(['136', [expect.stringContaining('cannot come to 136')]]);
});

test('its type is in the case that the rules know', () => {
  expect(take({ type: 'Undead' }).value.type).toBe('undead');
});

test('a list of entries is cut where the editor would refuse it', () => {
  const traits = Array.from({ length: 70 }, (_, at) => ({ name: `Scale ${at + 1}`, text: '' }));
  const { value, notes } = take({ traits });
  expect([value.traits.length, notes]).toEqual([60, [expect.stringContaining('“Scale 61”')]]);
});
