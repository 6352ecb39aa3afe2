import { expect, test } from 'vitest';
import { readAction } from '.';
import { readRoutines } from './routines/read-routines';
import { findToHit } from './read-attack';

const HIT = 'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage';
const piercing = { dice: '1d6+2', type: 'piercing' };
const read = (text) => readAction('Barb', text, 'actions');

test('a save stands clear of an "if" in the sentence before it', () => {
  const text =
    'The eel swims on if there is room. Dexterity Saving Throw: DC 12, each creature in its wake. Failure: 10 (3d6) Acid damage. Success: Half damage.';
  expect(read(text)).toMatchObject({
    damage: [{ dice: '3d6', type: 'acid' }],
    save: { ability: 'dex', dc: 12, half: true },
  });
});

test('a hit may subject its target to a save', () => {
  const text = `${HIT}. If the target is a Beast, it is subjected to the following effect. Constitution Saving Throw: DC 10. Failure: The target has the Paralyzed condition until the end of its next turn.`;
  expect(read(text).save).toMatchObject({
    ability: 'con',
    dc: 10,
    when: 'If the target is a Beast',
    effect: { name: 'Paralyzed', lasts: { until: 'end', of: 'bearer' } },
  });
});

test('the first of two failures is applied, and the second is noted', () => {
  const text =
    'Constitution Saving Throw: DC 12, each creature in a 30-foot Cone. If the eel sees a mirror, the eel must make this save. First Failure: The target has the Restrained condition and repeats the save at the end of its next turn. Second Failure: The target has the Petrified condition.';
  expect(read(text).save.effect).toMatchObject({
    name: 'Restrained',
    note: 'petrified if the next save fails',
  });
});

test('a grapple may say which limb holds', () => {
  const text = `${HIT}. If the target is a Small creature, it has the Grappled condition (escape DC 14) from one of four arms, and it has the Restrained condition until the grapple ends.`;
  expect(read(text).effect).toMatchObject({
    name: 'Grappled',
    implies: ['Restrained'],
    note: 'escape DC 14',
  });
});

test('damage that needs advantage is a choice', () => {
  const extra = { dice: '1d4', type: 'piercing' };
  expect(
    read(`${HIT}, plus 2 (1d4) Piercing damage if the attack roll had Advantage.`),
  ).toMatchObject({
    damage: [piercing],
    choices: [{ label: 'With advantage', damage: [piercing, extra] }],
  });
});

test('an alternative may stand between dashes', () => {
  const text = `${HIT}—or 2 (1d4) Piercing damage if the swarm is Bloodied—plus 7 (2d6) Poison damage.`;
  expect(read(text)).toMatchObject({
    damage: [piercing, { dice: '2d6', type: 'poison' }],
    choices: [{ label: 'If the swarm is Bloodied' }],
  });
});

test('a teleport may hurt those who are left behind', () => {
  const text =
    'The eel teleports 30 feet, and each creature near the space it left takes 2d10 Cold damage.';
  expect(read(text).damage).toEqual([{ dice: '2d10', type: 'cold' }]);
});

test.each([
  ['makes two attacks, using Barb and Fin in any combination', ['2 Barb', '2 Fin']],
  [
    'makes two Barb attacks. It can replace one attack with a use of (A) Fin or (B) Spellcasting to cast Fear',
    ['2 Barb', '1 Barb, 1 Fin'],
  ],
  [
    'moves up to half its Speed without provoking Opportunity Attacks, and it makes one Fin attack',
    ['1 Fin'],
  ],
])('the eel %s', (words, ways) => {
  const actions = ['Barb', 'Fin'].map((name) => readAction(name, `${HIT}.`));
  const routines = readRoutines(`The eel ${words}.`, actions);
  expect(
    routines.map(({ attacks }) =>
      attacks.map(({ count, action }) => `${count} ${action}`).join(', '),
    ),
  ).toEqual(ways);
});

test('the bonus of an attack roll can be pressed', () => {
  expect(findToHit('Melee Attack Roll: +6, reach 5 ft. Hit: 8 (2d4 + 3)')).toEqual([
    { start: 19, end: 21, bonus: 6 },
  ]);
});
