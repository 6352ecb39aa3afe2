import { expect, test } from 'vitest';
import { blankBlock, buildCreature } from '@/lib/engine/reskin/own-creature';
import { rulesProblem } from '@/lib/prep/record-problem';
import { creatureSchema } from '@/lib/prep/records/creature';
import { readCreature } from '../reader';
import { fifth } from '../rules';

const attack = (name, dice) => ({
  name,
  text: `Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: ${dice} piercing damage.`,
});
const toad = readCreature({
  ...blankBlock(fifth, 'Toad'),
  source: 'A book',
  hp: 9,
  hitDice: '2d8',
  cr: 1,
  xp: 200,
  traits: [{ name: "Toad's Leap", text: 'The toad leaps.' }],
  actions: [attack('Bite', '3 (1d6)'), attack('Kick', '2 (1d4)')],
});
const own = (changes, more = {}) =>
  creatureSchema.parse({
    kind: 'creature',
    id: 'own',
    name: 'Wickling',
    baseId: 'toad',
    changes,
    ...more,
  });
const built = (changes, more = {}) =>
  fifth.check('creature', buildCreature(fifth, own(changes, more), toad).block);
const namesOf = (entries) => entries.map(({ name }) => name);

test('a lair action is stored as prose, and read as the block is built', () => {
  const text =
    'Each creature in the pool must make a DC 15 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one.';
  const { lairActions, actions } = built({ lairActions: [{ name: 'Boil', text }] });
  expect(lairActions).toMatchObject([
    { name: 'Boil', save: { ability: 'dex', dc: 15, half: true }, damage: [{ dice: '2d6' }] },
  ]);
  expect(actions).toEqual(toad.actions);
});

test("entries are added to the base's, reordered, reworded and removed", () => {
  const actionsWith = (...actions) => built({ actions }).actions;
  expect(namesOf(actionsWith(attack('Spit', '1')))).toEqual(['Bite', 'Kick', 'Spit']);
  expect(namesOf(actionsWith({ base: 'Kick' }, { base: 'Bite' }))).toEqual(['Kick', 'Bite']);
  expect(namesOf(actionsWith({ base: 'Bite', removed: true }))).toEqual(['Kick']);
  const [, kick] = actionsWith({ base: 'Kick', text: attack('', '9 (2d8)').text });
  expect(kick).toMatchObject({ name: 'Kick', damage: [{ dice: '2d8' }] });
});

test('an entry is found by its name in the library, whatever the reskin calls it', () => {
  expect(namesOf(built({ traits: [{ base: "Toad's Leap" }] }).traits)).toEqual(["Wickling's Leap"]);
});

test('an entry that the base has lost is dropped, unless the GM wrote in it', () => {
  const { actions } = built({ actions: [{ base: 'Gore' }, { base: 'Sting', text: 'It stings.' }] });
  expect(namesOf(actions)).toEqual(['Bite', 'Kick', 'Sting']);
});

test("a tweak reaches the base's entries, and a change has the last word", () => {
  const tweaks = [
    { label: 'Keen', figure: 'toHit', value: '+2' },
    { label: 'Waxen', figure: 'ac', value: '15' },
  ];
  const { ac, actions } = built({ ac: 17, actions: [attack('Spit', '1')] }, { tweaks });
  expect([ac, ...actions.map(({ toHit }) => toHit)]).toEqual([17, 6, 6, 4]);
});

test('a tweak says so when its figure has been edited since', () => {
  const tweaks = [{ label: 'Waxen', figure: 'ac', value: '15' }];
  const shown = (changes) => buildCreature(fifth, own(changes, { tweaks }), toad).tweaks[0].now;
  expect([shown({ ac: 17 }), shown({ hp: 17 })]).toEqual(['17', undefined]);
});

test.each([
  [{ cr: 5 }, { xp: 1800 }],
  [{ cr: 0 }, { xp: 10 }],
  [
    { legendaryCount: 2, traits: [{ name: 'Old', text: 'It has 4 legendary actions.' }] },
    { legendaryCount: 2 },
  ],
  [{ hp: 30 }, { hp: 30, hitDice: '30' }],
  [{ hitDice: '4d8 + 4' }, { hp: 22 }],
  [{ abilities: { wis: 14 } }, { abilities: { str: 10, wis: 14 }, passivePerception: 12 }],
  [{ skills: { Perception: 5 } }, { passivePerception: 15 }],
  [{ skills: { Perception: 5 }, passivePerception: 20 }, { passivePerception: 20 }],
  [{ resistant: ['cold'] }, { defences: { resistant: [{ types: ['cold'] }] } }],
])('%j gives %j', (changes, expected) => {
  expect(built(changes)).toMatchObject(expected);
});

test('a creature from scratch is changes to a blank block', () => {
  const made = built({ ac: 14, actions: [attack('Toll', '3 (1d6)')] }, { baseId: null });
  expect(made).toMatchObject({ name: 'Wickling', ac: 14, xp: 10, source: 'This campaign' });
});

test.each([
  [{ ac: 100 }, 'AC must be a whole number from 0 to 99.'],
  [{ hitDice: 'lots' }, 'Hit dice are written as 4d8 + 4.'],
  [{ cr: 0.3 }, 'A challenge rating is 0, 1/8'],
  [{ abilities: { str: 0 } }, 'An ability score must be a whole number from 1 to 30.'],
  [{ actions: [{ text: 'It bites.' }] }, 'Give the entry a name.'],
  [{ actions: [{ name: 'Bite', toHit: 9 }] }, 'toHit'],
  [{ luck: 3 }, 'luck'],
])('%j is refused', (changes, problem) => {
  expect(rulesProblem(own(changes), fifth)).toContain(problem);
});
