import { expect, test } from 'vitest';
import { expectSurvivesDamage } from '../testing';
import { read } from './testing';

const eel = {
  Name: 'Bog Eel',
  Type: 'Large beast (fish, hunter), unaligned',
  HP: { Value: '1,100', Notes: '(200d10 − 4)' },
  AC: { Value: 13, Notes: '(slime)' },
  Speed: ['walk 5 ft.', 'swim 40 ft.'],
  Abilities: { Str: 16, Dex: 14, Con: 8, Int: 2, Wis: 12, Cha: 4 },
  Saves: [{ Name: 'Dex', Modifier: 4 }],
  Skills: [{ Name: 'Perception', Modifier: 3 }],
  DamageResistances: ['cold', 'piercing', 'and slashing from nonmagical weapons'],
  Challenge: '¼',
  Actions: [{ Name: 'Jolt', Usage: 'Recharge 5–6', Content: '+5 to hit, 2d6+3\u00a0lightning' }],
  MythicActions: [{ Name: 'Thrash', Content: 'It thrashes.' }],
  Player: '',
};
const pim = { ...eel, Name: 'Pim', Type: 'Gnome Bard', Challenge: '3', InitiativeModifier: 1 };

test('a stat block is read', () => {
  expect(read(eel).creature).toMatchObject({
    size: 'Large',
    type: 'beast',
    subtype: 'fish, hunter',
    alignment: 'unaligned',
    acNote: 'slime',
    hp: 1100,
    hitDice: '200d10-4',
    speed: '5 ft., swim 40 ft.',
    cr: 0.25,
    saves: { dex: 4 },
    defences: {
      resistant: [{ types: ['cold'] }, { types: ['piercing', 'slashing'], nonmagicalOnly: true }],
    },
    actions: [{ toHit: 5, recharge: 5, damage: [{ dice: '2d6+3', type: 'lightning' }] }],
    legendaryActions: [{ name: 'Thrash (Mythic)' }],
  });
});

test('a player’s character is a hero, whose initiative adds to Dexterity', () => {
  const { heroes, creatures } = read([
    { ...pim, Player: 'player' },
    { ...eel, Player: 'npc' },
  ]);
  expect(creatures).toHaveLength(1);
  expect(heroes).toMatchObject([
    {
      calling: 'Gnome Bard',
      level: 3,
      initiative: 3,
      passivePerception: 13,
      saves: { str: 3, dex: 4 },
    },
  ]);
});

const backup = {
  'ImprovedInitiative.Creatures': '["a","b"]',
  'ImprovedInitiative.Creatures.a': JSON.stringify(eel),
  'ImprovedInitiative.Creatures.b': '{"Name":"Cut',
  'PersistentCharacters.c': { Name: 'Pim', StatBlock: { ...pim, Player: 'player' } },
  'Spells.d': { Name: 'Fizz' },
  'SavedEncounters.e': { Combatants: [{ StatBlock: eel }] },
};

test('a backup gives its libraries, and says what it leaves', () => {
  const { creatures, heroes, messages } = read(backup);
  expect([...creatures, ...heroes].map(({ name }) => name)).toEqual(['Bog Eel', 'Pim']);
  expect(messages).toEqual([
    '“ImprovedInitiative.Creatures.b” is left out. It is damaged.',
    'Left out of the backup: 1 spell.',
    'Left out of the backup: 1 saved encounter.',
  ]);
});

test('a bad figure is named, and a bad record costs only itself', () => {
  const { creatures, messages } = read([
    { ...eel, Name: '' },
    { ...eel, Challenge: '4-Jan' },
  ]);
  expect(creatures).toHaveLength(1);
  expect(messages).toEqual([
    'Record 1 is left out. It has no name.',
    '“4-Jan” is not a challenge rating.',
  ]);
});

test('it survives damage', () => expectSurvivesDamage(JSON.stringify([eel, backup], null, 1)));
