import { describe, expect, test } from 'vitest';
import { expectSurvivesDamage } from '../../testing';
import { named, read } from '../testing';
import { untagged } from './tags';

const eel = {
  name: 'Bog Eel',
  source: 'Fen',
  size: ['S', 'M'],
  type: { type: 'beast', swarmSize: 'T', tags: [{ prefix: 'marsh', tag: 'fish' }] },
  alignment: ['NX', 'C', 'G', 'NY', 'E'],
  ac: [
    { ac: 13, from: ['{@item slime|fen}'] },
    { ac: 16, condition: 'with {@spell mage armor}', braces: true },
  ],
  hp: { average: 30, formula: '4d10 + 8' },
  speed: { walk: 5, fly: { number: 30, condition: '(hover)' }, canHover: true },
  ...{ str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 4 },
  save: { dex: '+4' },
  resist: ['cold', { resist: ['piercing', 'slashing'], note: 'from nonmagical attacks' }],
  cr: { cr: '5', lair: '6' },
  action: [
    {
      name: 'Bite',
      entries: [
        '{@atk mw} {@hit 5} to hit. {@h}10 ({@damage 2d6 + 3}) cold damage. The eel grins.',
      ],
    },
    {
      name: 'Jolt {@recharge}',
      entries: [
        '{@actSave dex} {@dc 13}, each creature near. {@actSaveFail} {@damage 3d6} Fire damage.',
      ],
    },
  ],
  trait: [
    {
      name: 'Moods',
      entries: [{ type: 'list', items: [{ type: 'item', name: 'Calm', entry: 'Naps.' }] }],
    },
  ],
  spellcasting: [
    {
      name: 'Spellcasting',
      headerEntries: ['It casts (spell save {@dc 12}):'],
      daily: { '2e': ['{@spell blur}', '{@spell fly}'] },
      spells: { 1: { slots: 3, spells: ['{@spell bless}'] } },
    },
  ],
  legendaryGroup: { name: 'Eel', source: 'Fen' },
};
const lair = {
  name: 'Eel',
  source: 'Fen',
  lairActions: ['On 20:', { type: 'list', items: ['Mud flies.', 'Reeds sway.'] }],
};
const copy = (_mod, more = {}) => ({
  name: 'Elder Eel',
  source: 'Fen',
  _copy: { name: 'bog eel', source: 'fen', _mod },
  ...more,
});

test.each([
  ['{@atk mw,rw} {@hit -1}', 'Melee or Ranged Weapon Attack: -1'],
  ['{@atkr m,r} {@hit 3}', 'Melee or Ranged Attack Roll: +3'],
  ['{@b {@creature eel|fen|eels}}', 'eels'],
  ['{@dice 1d4|a few|Count} {@filter beasts|bestiary|type=beast}', 'a few beasts'],
  ['{@actSaveFail 2} {@recharge 4}', 'Second Failure: (Recharge 4-6)'],
  ['{@quickref cover||3||half cover} {@constructor x}', 'half cover x'],
])('%s', (text, words) => {
  expect(untagged(text)).toBe(words);
});

test('a monster is read, with its lair', () => {
  const { creature, messages } = read({ monster: [eel], legendaryGroup: [lair] });
  expect(creature).toMatchObject({
    size: 'Small or Medium',
    type: 'swarm of Tiny beasts',
    subtype: 'marsh fish',
    alignment: 'any non-lawful alignment',
    ac: 13,
    acNote: 'slime, 16 with mage armor',
    speed: '5 ft., fly 30 ft. (hover)',
    cr: 5,
    defences: { resistant: [{ types: ['cold'] }, { nonmagicalOnly: true }] },
    actions: [
      { toHit: 5, damage: [{ dice: '2d6+3', type: 'cold' }] },
      { recharge: 6, save: { ability: 'dex', dc: 13 } },
    ],
    traits: [
      { text: 'Calm. Naps.' },
      {
        spellcasting: { dc: 12, slots: [3], spells: [{ uses: 2 }, { uses: 2 }, { name: 'bless' }] },
      },
    ],
    lairActions: [{ text: 'Mud flies.' }, { text: 'Reeds sway.' }],
  });
  expect(messages).toEqual([]);
});

test('what is not a number, or not in the file, is named', () => {
  expect(read({ ...eel, ac: [{ special: '11 + its level' }] }).messages).toEqual([
    'Its lair actions and regional effects, under “Eel”, are not in this file.',
    'Its AC is given as “11 + its level”, of which 11 is taken.',
  ]);
});

const elder = copy(
  {
    '*': { mode: 'replaceTxt', replace: 'the eel', with: 'Old Tom', flags: 'i' },
    action: [
      { mode: 'removeArr', names: 'Jolt {@recharge}' },
      { mode: 'scalarAddHit', scalar: 2 },
      {
        mode: 'appendArr',
        items: { name: 'Glare', entries: ['<$title_short_name$>: {@dc <$dc__con$>}'] },
      },
    ],
    trait: 'remove',
    hp: { mode: 'scalarMultProp', prop: 'average', scalar: 1.5 },
    _: [
      { mode: 'addSkills', skills: { stealth: 2 } },
      { mode: 'addSenses', senses: { type: 'darkvision', range: 60 } },
      {
        mode: 'replaceSpells',
        spells: { 1: [{ replace: '{@spell bless}', with: '{@spell bane}' }] },
      },
    ],
  },
  { resist: null },
);

describe('a copy', () => {
  test('changes its base, and leaves the base as it was', () => {
    const [changed, base] = read({ monster: [elder, eel], legendaryGroup: [lair] }).creatures;
    expect(changed).toMatchObject({
      name: 'Elder Eel',
      hp: 45,
      skills: { Stealth: 8 },
      senses: 'darkvision 60 ft.',
      defences: { resistant: [] },
      actions: [
        { toHit: 7, text: expect.stringContaining('Old Tom grins') },
        { text: 'The Elder Eel: DC 13' },
      ],
      traits: [{ text: expect.stringContaining('1st level (3 slots): bane') }],
    });
    expect(changed.lairActions).toBeUndefined();
    expect(named(base.actions, 'Bite').toHit).toBe(5);
  });

  test.each([
    [
      { ...copy({}), _copy: { name: 'Pike', source: 'MM' } },
      /copy of “Pike” from “MM”, which is not/,
    ],
    [{ ...copy({}), _copy: { name: 'Elder Eel', source: 'Fen' } }, /copy of itself/],
    [
      copy({ action: { mode: 'replaceTxt', replace: '(a+)+$', with: '' } }),
      /pattern that is not run/,
    ],
  ])('that cannot be made is named, and the rest are read', (bad, message) => {
    const { creatures, messages } = read({ monster: [bad, eel] });
    expect(creatures).toHaveLength(1);
    expect(messages[0]).toMatch(message);
  });

  test('says which change it could not make', () => {
    const bad = copy({ action: { mode: 'replaceArr', replace: 'Sting', items: [] } });
    expect(read([bad, eel]).messages[0]).toBe(
      'Its change to “action” (“replaceArr”) could not be made.',
    );
  });
});

test.each([
  [{ spell: [{ name: 'Fizz', source: 'Fen', _copy: { name: 'Pop' } }] }, 'a spell, and spells'],
  [{ name: 'Fizz', level: 1, school: 'V' }, 'a spell, and spells'],
  [{ name: 'Fizz', type: 'weapon', system: {} }, 'an item, and items'],
])('%j is declined for what it is', (value, words) => {
  expect(read(value).refusal.message).toBe(`“Fizz” is ${words} are not imported.`);
});

test('it survives damage', () =>
  expectSurvivesDamage(JSON.stringify({ monster: [eel, elder], legendaryGroup: [lair] }, null, 1)));
