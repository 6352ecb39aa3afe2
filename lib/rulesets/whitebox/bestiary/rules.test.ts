import { expect, test } from 'vitest';
import { buildCreature, followingName } from '@/lib/engine/reskin/own-creature';
import { rulesProblem } from '@/lib/prep/record-problem';
import { creatureSchema } from '@/lib/prep/records/creature';
import { figuresOf } from '../creature-figures';
import { whitebox } from '../rules';
import { OUR_CREATURES } from './our-creatures';

const OGRE = OUR_CREATURES.find(({ id }) => id === 'ogre');
const HOUSE = { house: { xpByHitDice: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], xpPerFurtherDie: 100 } };

const own = (fields) =>
  creatureSchema.parse({ kind: 'creature', id: 'own', name: 'Lurk', baseId: 'ogre', ...fields });
const tweak = (figure, value) => ({ label: 'Waxen', figure, value });
const built = (fields, base = OGRE) => buildCreature(whitebox, own(fields), base).block;

test('an ogre is listed by its hit dice', () => {
  const summary = { rank: 'HD 4+1', maxHp: 15, ac: 14, xp: 120 };
  expect(whitebox.describeCreature(OGRE)).toMatchObject(summary);
});

test('a foe made up on the spot has the hit dice of its HP', () => {
  const made = (xp) => figuresOf(whitebox.improvise({ name: 'Thing', hp: 20, ac: 12, xp }));
  expect(made(0)).toMatchObject({ hp: 20, bonus: 6, save: 13, xp: 400 });
  expect(made(50).xp).toBe(50);
});

test('the campaign’s XP table holds, and follows a reskin’s hit dice', () => {
  const base = whitebox.tailor(OGRE, HOUSE);
  const xpOf = (fields) => whitebox.describeCreature(built(fields, base)).xp;
  expect(xpOf({})).toBe(5);
  expect(xpOf({ tweaks: [tweak('hitDice', '2')] })).toBe(3);
  expect(xpOf({ changes: { hitDice: '12' } })).toBe(211);
  expect(xpOf({ changes: { hitDice: '12', xp: 7 } })).toBe(7);
});

test('new hit dice bring their own figures', () => {
  const base = { ...OGRE, hp: 30, bonus: 9, save: 5, xp: 999 };
  const figures = { hp: 7, bonus: 2, save: 17, xp: 30 };
  expect(figuresOf(built({ tweaks: [tweak('hitDice', 2)] }, base))).toMatchObject(figures);
  expect(figuresOf(built({ changes: { hitDice: 2 } }, base))).toMatchObject(figures);
});

test('AC is tweaked on either scale', () => {
  expect(built({ tweaks: [tweak('ac', 17)] }).ac).toBe(17);
  expect(built({ tweaks: [tweak('descendingAc', 2)] }).ac).toBe(17);
});

test('a change leaves the rest of the line alone', () => {
  const changed = { ...OGRE, id: 'own', name: 'Lurk', notes: '', morale: null };
  expect(built({ changes: { morale: null } })).toEqual(changed);
});

test('a special from a tweak stands beside those that were typed', () => {
  const fields = {
    tweaks: [tweak('specialDefence', 'Soft.')],
    changes: { specials: [{ name: 'Howl' }] },
  };
  expect(built(fields).specials.map(({ name }) => name)).toEqual(['Howl', 'Waxen']);
});

test('one from scratch starts at 1 hit die, and its text follows its name', () => {
  const { blank } = whitebox.reskinning.editing;
  expect(figuresOf(built({ baseId: null, changes: blank }))).toMatchObject({ hp: 3, xp: 15 });
  const record = own({ baseId: null, changes: { notes: 'The toad hops.' } });
  expect(followingName(whitebox, record, { name: 'Toad' }).changes).toEqual({
    notes: 'The Lurk hops.',
  });
});

test.each([
  [{ tweaks: [tweak('hitDice', 'lots')] }, 'Waxen: Write hit dice as 3, 1-1, 4+1 or 1/2.'],
  [{ tweaks: [tweak('morale', 13)] }, 'Waxen: Morale is a whole number from 2 to 12.'],
  [{ changes: { ac: 41 } }, 'AC is a whole number from 0 [19] to 40 [-21].'],
  [{ changes: { move: null } }, 'Move must be a whole number from 0 to 99.'],
  [{ changes: { luck: 3 } }, 'A stat line has no "luck" to change.'],
])('%j is refused', (fields, problem) => {
  expect(rulesProblem(own(fields), whitebox)).toBe(problem);
});
