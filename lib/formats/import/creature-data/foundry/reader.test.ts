import { describe, expect, test } from 'vitest';
import { expectSurvivesDamage } from '../../testing';
import { named, read } from '../testing';

const scores = { str: 16, dex: 18, con: 14, int: 10, wis: 12, cha: 15 };
const abilities = Object.fromEntries(
  Object.entries(scores).map(([key, value]) => [key, { value, proficient: key === 'con' ? 1 : 0 }]),
);

function actor(items, { attributes = {}, system = {}, ...more } = {}) {
  return {
    name: 'Bog Warden',
    type: 'npc',
    system: {
      abilities,
      attributes: { ac: { calc: 'default' }, hp: { max: 40 }, ...attributes },
      details: { cr: 5 },
      ...system,
    },
    items,
    ...more,
  };
}

const item = (type, name, system, html = '') => ({
  type,
  name,
  system: { description: { value: html }, ...system },
});
const armour = (kind, value, dex = null) =>
  item('equipment', kind, { equipped: true, type: { value: kind }, armor: { value, dex } });
const dice = (number, denomination, type) => ({ number, denomination, types: [type] });
const activity = (type, more, when = 'action') => ({ type, activation: { type: when }, ...more });

const olderSpear = (html) =>
  item(
    'weapon',
    'Spear',
    {
      activation: { type: 'action' },
      actionType: 'mwak',
      weaponType: 'simpleM',
      properties: { thr: true, ver: true },
      range: { value: 20, long: 60 },
      damage: { parts: [['1d6 + @mod', 'piercing']], versatile: '1d8 + @mod' },
    },
    html,
  );
const claw = item(
  'weapon',
  'Claw',
  {
    type: { value: 'natural' },
    range: { reach: 10 },
    damage: { base: dice(1, 10, 'slashing') },
    activities: { a: activity('attack', { damage: { parts: [dice(2, 4, 'fire')] } }) },
  },
  '<p>[[/attack extended]]. [[/damage average extended]].</p>',
);
const breath = item(
  'feat',
  'Mist',
  {
    uses: { max: '1', recovery: [{ period: 'recharge', formula: '5' }] },
    activities: {
      b: activity('save', {
        _id: 'b',
        save: { ability: ['dex'], dc: { calculation: 'con', formula: '11' } },
        target: { template: { type: 'cone', size: '30' }, affects: { type: 'creature' } },
        damage: { parts: [dice(4, 6, 'cold')], onSave: 'half' },
      }),
    },
  },
  '<p><em>Dexterity Saving Throw:</em> DC [[lookup @save.dc.value activity=b]], [[lookup @labels.description.affects activity=b]] in a [[lookup @labels.description.template activity=b]].</p><p>Failure: [[/damage average]] damage.</p><p>Success: Half damage.</p>',
);

test.each([
  [{ calc: 'default' }, [], 14],
  [{ calc: 'default' }, [armour('medium', 14, 2), armour('shield', 2)], 18],
  [{ calc: 'default' }, [armour('heavy', 18)], 18],
  [{ calc: 'natural', flat: 15 }, [armour('shield', 2)], 17],
  [{ calc: 'flat', flat: 15 }, [armour('shield', 2)], 15],
  [{ calc: 'unarmoredBarb' }, [], 16],
  [{ calc: 'custom', formula: '12 + @abilities.cha.mod' }, [], 14],
])('AC by %j', (ac, items, expected) => {
  expect(read(actor(items, { attributes: { ac } })).creature.ac).toBe(expected);
});

test('a standing effect counts once, and only while its item is in use', () => {
  const effect = {
    transfer: true,
    changes: [{ key: 'system.attributes.ac.bonus', mode: 2, value: '+1' }],
  };
  const ring = (system) => ({ ...item('equipment', 'Ring', system), _id: 'r', effects: [effect] });
  const copied = { effects: [{ ...effect, origin: 'Actor.x.Item.r' }] };
  expect(read(actor([ring({ equipped: true })])).creature.ac).toBe(15);
  expect(read(actor([ring({ equipped: true })], copied)).creature.ac).toBe(15);
  expect(read(actor([ring({ equipped: true, attunement: 'required' })])).creature.ac).toBe(14);
});

test('saves, skills and defences are derived', () => {
  const traits = { dr: { value: ['cold', 'slashing'], bypasses: ['mgc', 'sil'] } };
  const { creature } = read(actor([], { system: { skills: { prc: { value: 2 } }, traits } }));
  expect([creature.saves, creature.skills]).toEqual([{ con: 5 }, { Perception: 7 }]);
  expect(creature).toMatchObject({
    passivePerception: 17,
    defences: { resistant: [{ types: ['cold'] }, { types: ['slashing'], nonmagicalOnly: true }] },
  });
});

describe('an item of the older kind', () => {
  test('is worded from its figures, before its lore', () => {
    expect(read(actor([olderSpear('<p>Ash &amp; iron.</p>')])).creature.actions[0].text).toBe(
      'Melee or Ranged Weapon Attack: +6 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 6 (1d6 + 3) piercing damage, or 7 (1d8 + 3) piercing damage if used with two hands.\nAsh & iron.',
    );
  });

  test('rolls as Foundry would where its text is stale, and says so', () => {
    const stale =
      '<p>Melee Weapon Attack:<b>+2 to hit,</b>, 5 ft. Hit: 3 (1d6) piercing damage.</p>';
    const { creature, messages } = read(actor([olderSpear(stale)]));
    expect(creature.actions).toMatchObject([{ toHit: 6, damage: [{ dice: '1d6+3' }] }]);
    expect(messages[0]).toBe('“Spear” says +2 to hit, but Foundry would use +6, which is taken.');
  });
});

test('a button that only serves the text adds nothing to it', () => {
  const flurry = { activation: { type: 'action' }, actionType: 'mwak' };
  const grit = { save: { ability: 'con', scaling: 'spell' } };
  const texts = ['It makes two spear attacks.', 'It saves against a DC of 5 + the damage.'];
  const items = [item('feat', 'Flurry', flurry, texts[0]), item('feat', 'Grit', grit, texts[1])];
  const { actions, traits } = read(actor(items)).creature;
  expect([actions[0].text, traits[0].text]).toEqual(texts);
});

test('activities fill in the enrichers', () => {
  const { creature, messages } = read(
    actor([claw, breath], { system: { source: { rules: '2024' } } }),
  );
  expect(creature.actions).toMatchObject([
    {
      text: 'Melee Attack Roll: +7, reach 10 ft. Hit: 9 (1d10 + 4) slashing damage plus 5 (2d4) fire damage.',
    },
    {
      name: 'Mist (Recharge 5-6)',
      text: expect.stringContaining('DC 13, each creature in a 30-foot Cone.'),
      save: { ability: 'dex', dc: 13, half: true },
      damage: [{ dice: '4d6', type: 'cold' }],
    },
  ]);
  expect(messages).toEqual([]);
});

test.each([
  ['The [[lookup @name lowercase]]{monster} waits', 'The bog warden waits'],
  ['@UUID[Compendium.a.b.Item.c]{Fear}, &amp;Reference[prone apply=false]', 'Fear, prone'],
  ['[[/save con dc=@abilities.cha.dc format=long]]', 'DC 13 Constitution saving throw'],
  ['[[/check ath 12]]', 'DC 12 Strength (Athletics)'],
  ['[[/damage 2d6 + @prof fire average]], [[/r 1d4[days] # wait]]', '10 (2d6 + 3) fire, 1d4'],
  ['[[/item Claw]] [[/summon]]', 'Claw …'],
])('%s', (html, text) => {
  expect(read(actor([item('feat', 'Way', {}, html)])).creature.traits[0].text).toBe(text);
});

test('legendary actions have their cost, and resistance its uses', () => {
  const sweep = { activation: { type: 'legendary', cost: 2 } };
  const items = [
    item('feat', 'Sweep', sweep, 'It sweeps.'),
    item('feat', 'Legendary Resistance', {}),
  ];
  const resources = { legact: { max: 2 }, legres: { max: 4 } };
  expect(read(actor(items, { system: { resources } })).creature).toMatchObject({
    legendaryCount: 2,
    legendaryActions: [{ cost: 2 }],
    traits: [{ uses: { count: 4 } }],
  });
});

const spells = [
  item('spell', 'Bless', { level: 1 }),
  item('spell', 'Light', { level: 0 }),
  item('spell', 'Fly', { level: 3, method: 'innate', uses: { max: 2, per: 'day' } }),
];

test('spells become an entry', () => {
  const attributes = { spellcasting: 'cha', spell: { level: 3 } };
  const { traits } = read(actor(spells, { attributes })).creature;
  expect(named(traits, 'Spellcasting').spellcasting).toEqual({
    ...{ dc: 13, toHit: 5, ability: 'cha', level: 3, slots: [4] },
    spells: [{ name: 'light' }, { name: 'bless' }, { name: 'fly', uses: 2 }],
  });
});

const advancement = [{ type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 4 } }];
const hero = actor(
  [
    item('class', 'Ranger', { levels: 3, hitDice: 'd10', advancement }),
    item('race', 'Elf', {}),
    olderSpear(''),
  ],
  {
    type: 'character',
    attributes: { hp: { max: null, value: 3 } },
    system: { details: {}, traits: { weaponProf: { value: ['sim'] } } },
  },
);

test('a character is a hero', () => {
  expect(read(hero).heroes).toMatchObject([
    {
      ...{
        calling: 'Elf Ranger',
        level: 3,
        ac: 14,
        maxHp: 26,
        initiative: 4,
        passivePerception: 11,
      },
      actions: [{ text: expect.stringContaining('+5 to hit') }],
    },
  ]);
});

test('a vehicle, and another game’s actor, are declined', () => {
  expect(read(actor([], { type: 'vehicle' })).refusal.message).toMatch(/Foundry “vehicle”/);
  expect(read(actor([], { _stats: { systemId: 'pf2e' } })).refusal.message).toMatch(/only dnd5e/);
});

test('it survives damage', () =>
  expectSurvivesDamage(
    JSON.stringify([actor([claw, breath, armour('light', 11), ...spells]), hero], null, 1),
  ));
