import { expect, test } from 'vitest';
import { expectSurvivesDamage } from '../../testing';
import { read } from '../testing';

const bite = {
  name: 'Bite',
  desc: '_Melee Weapon Attack:_ +5 to hit. _Hit:_ 2d6 + 3 cold damage.',
};
const figures = { name: 'Bog Eel', armor_class: 13, hit_points: 30, hit_dice: '4d10' };
const first = {
  ...figures,
  ...{ strength: 16, dexterity: 14, constitution: 14, intelligence: 2, wisdom: 12, charisma: 4 },
  challenge_rating: '1/2',
  dexterity_save: 4,
  wisdom_save: null,
  senses: 'blindsight 10 ft., passive Perception 13',
  speed: { walk: 0, fly: 30, hover: true },
  skills: { sleight_of_hand: 4 },
  actions: [bite],
  legendary_actions: '',
};
const second = {
  ...figures,
  size: { key: 'large', name: 'Large' },
  ability_scores: { strength: 16, dexterity: 14, constitution: 14 },
  saving_throws: { strength: 3, dexterity: 4 },
  challenge_rating_decimal: '0.500',
  darkvision_range: 60,
  resistances_and_immunities: { damage_immunities: [{ name: 'Cold' }] },
  actions: [
    { ...bite, order_in_statblock: 1, usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 } },
    { name: 'Slap', desc: 'It slaps.', order_in_statblock: 0, legendary_action_cost: 2 },
    { name: 'Coil', desc: 'It coils.', action_type: 'LEGENDARY_ACTION', legendary_action_cost: 2 },
  ],
};
const fixtures = [
  {
    model: 'api_v2.creature',
    pk: 'eel',
    fields: { ...figures, ability_score_strength: 16, walk: 5, nonmagical_attack_immunity: true },
  },
  { model: 'api_v2.creatureaction', fields: { ...bite, parent: 'eel' } },
];

test('the first version is read, and one page of a list says so', () => {
  const { creature, messages } = read({ next: 'page=2', results: [first] });
  expect(creature).toMatchObject({
    hitDice: '4d10+8',
    cr: 0.5,
    speed: '0 ft., fly 30 ft. (hover)',
    passivePerception: 13,
    skills: { 'Sleight of Hand': 4 },
    actions: [{ text: 'Melee Weapon Attack: +5 to hit. Hit: 2d6 + 3 cold damage.', toHit: 5 }],
  });
  expect(creature.saves).toEqual({ dex: 4 });
  expect(messages).toEqual(['It is one page of a longer list. Import the others too.']);
});

test('a fixture has its lists in strings', () => {
  const row = (json) => ({
    model: 'api.monster',
    fields: { ...first, actions: null, actions_json: json },
  });
  const { creatures, messages } = read([row(JSON.stringify([bite])), row('[{"na')]);
  expect(creatures).toMatchObject([{ actions: [{ toHit: 5 }] }]);
  expect(messages).toEqual(['“Bog Eel” is left out. Its “actions_json” is damaged.']);
});

test('the second version is put back in order, with its limits', () => {
  const { creature } = read(second);
  expect(creature).toMatchObject({
    size: 'Large',
    cr: 0.5,
    senses: 'darkvision 60 ft.',
    defences: { immune: [{ types: ['cold'] }] },
    actions: [{ name: 'Slap' }, { name: 'Bite (Recharge 5-6)', recharge: 5 }],
    legendaryActions: [{ cost: 2 }],
  });
  expect(creature.saves).toEqual({ dex: 4 });
});

test('its fixtures are joined up, or say what they lack', () => {
  expect(read(fixtures).creature).toMatchObject({
    speed: '5 ft.',
    defences: { immune: [{ nonmagicalOnly: true }] },
    actions: [{ toHit: 5 }],
  });
  expect(read([fixtures[0]]).messages[0]).toMatch(/actions and traits are not in this file/);
  expect(read([fixtures[1]]).refusal.message).toMatch(/without their stat blocks/);
});

test('it survives damage', () =>
  expectSurvivesDamage(JSON.stringify([first, second, ...fixtures], null, 1)));
