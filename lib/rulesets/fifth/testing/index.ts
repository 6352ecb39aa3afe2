import { TestTable } from '@/lib/engine/testing/test-table';
import { latestIn } from '../combat/latest';
import { countersOf } from '../counters';
import { improvise } from '../improvise';
import { fifth } from '../rules';
import { actionsOf, statsOf } from '../stats';
import { ACTION_LISTS } from '../terms';

const action = (name: string, fields: object) => ({ name, text: '', ...fields });
const dealing = (dice: string, type: string) => [{ dice, type }];
const against = (type: string, nonmagicalOnly = false) => ({
  text: '',
  types: [type],
  nonmagicalOnly,
});

function creature(name: string, fields: object) {
  return { ...improvise({ name, hp: 30, ac: 15, xp: 50 }), ...fields };
}

const ACTIONS = [
  action('Spear', {
    toHit: 4,
    range: 'melee',
    damage: dealing('1d6+2', 'piercing'),
    choices: [{ label: 'Two-handed', damage: dealing('1d8+2', 'piercing') }],
  }),
  action('Sling', { toHit: 4, range: 'ranged', damage: dealing('1', 'bludgeoning') }),
  action('Sting', {
    toHit: 4,
    range: 'melee',
    damage: [...dealing('1d4', 'piercing'), ...dealing('1d6', 'acid')],
    save: { ability: 'con', dc: 11, half: true, damage: dealing('1d8', 'poison') },
  }),
  action('Howl', {}),
];

const SHAKEN = {
  name: 'Frightened',
  lasts: { rounds: 10 },
  eachTurn: { at: 'end', save: { ability: 'wis', dc: 14 }, ends: true },
};

const WYRM = {
  defences: { immune: [against('poison')], resistant: [], vulnerable: [] },
  hp: 100,
  traits: [
    action('Legendary Resistance (2/Day)', {
      grants: 'legendaryResistance',
      uses: { count: 2, per: 'day' },
    }),
  ],
  actions: [
    action('Multiattack', {
      routines: [
        {
          attacks: [
            { action: 'Bite', count: 1 },
            { action: 'Claw', count: 2 },
          ],
        },
      ],
    }),
    action('Bite', { toHit: 6, range: 'melee', damage: dealing('1d10', 'piercing') }),
    action('Claw', { toHit: 6, range: 'melee', damage: dealing('1d6', 'slashing') }),
    action('Breath (Recharge 5-6)', {
      recharge: 5,
      damage: dealing('1d12', 'fire'),
      save: { ability: 'dex', dc: 14, half: true },
    }),
    action('Roar', {
      save: { ability: 'wis', dc: 14, half: false, effect: SHAKEN, thenImmune: true },
    }),
    action('Coil', {
      toHit: 6,
      range: 'melee',
      effect: { name: 'Grappled', implies: ['Restrained'], when: 'If it is Medium or smaller' },
    }),
  ],
  legendaryActions: [
    action('Swipe', { routines: [{ attacks: [{ action: 'Claw', count: 1 }] }] }),
    action('Buffet (Costs 2 Actions)', {
      cost: 2,
      save: { ability: 'str', dc: 14, half: false, effect: { name: 'Prone' } },
    }),
  ],
  lairActions: [
    action('Rockfall', {
      damage: dealing('1d6', 'bludgeoning'),
      save: { ability: 'dex', dc: 12, half: false },
    }),
  ],
};

const SPELLS = ['fire bolt', 'shield', 'magic missile', 'hold person', 'fireball', 'counterspell'];
const HEXER = {
  traits: [
    action('Spellcasting', {
      spellcasting: {
        dc: 14,
        toHit: 6,
        ability: 'int',
        level: 5,
        slots: [2, 1, 1],
        spells: SPELLS.map((name) => ({ name })),
      },
    }),
    action('Innate Spellcasting', {
      spellcasting: { dc: 11, slots: [], spells: [{ name: 'sleep', uses: 1 }] },
    }),
  ],
};

/** Unless it says otherwise, each has 30 HP and AC 15, and is worth 50 XP. */
export const BESTIARY = {
  wracker: creature('Wracker', {
    abilities: { str: 10, dex: 14, con: 12, int: 10, wis: 10, cha: 10 },
    actions: ACTIONS,
  }),
  wyrm: creature('Wyrm', WYRM),
  hexer: creature('Hexer', HEXER),
  bear: creature('Bear', { hp: 12, ac: 11, actions: [ACTIONS[1]] }),
  mossback: creature('Mossback', {
    traits: [
      action('Regeneration', { regeneration: { hp: 10, stoppedBy: ['fire'] } }),
      action('Magic Resistance', { grants: 'magicResistance' }),
      action('Spore Burst', { cue: 'death' }),
    ],
  }),
  knitter: creature('Knitter', {
    traits: [
      action('Regeneration', { regeneration: { hp: 10, stoppedBy: ['fire'] }, cue: 'death' }),
    ],
  }),
  husk: creature('Husk', {
    hp: 4,
    traits: [action('Undead Fortitude', { grants: 'undeadFortitude' })],
  }),
  shade: creature('Shade', {
    saves: { dex: 5 },
    conditionImmunities: ['prone'],
    defences: {
      immune: [against('poison')],
      resistant: [against('slashing', true), against('fire')],
      vulnerable: [against('fire'), against('radiant')],
    },
  }),
};

/** All that a hero needs. */
export const SHEET = { level: 1, ac: 14, maxHp: 20, initiative: 2, passivePerception: 13 };

/** Pim has the bare sheet. Isolde has saves, a resistance and saved actions. */
export function party(settings = {}) {
  const table = new TestTable(fifth, BESTIARY, settings);
  const actions = [
    action('Sword', { toHit: 5, range: 'melee', damage: dealing('1d8+3', 'slashing') }),
    action('Frost', {
      damage: dealing('2d6', 'cold'),
      save: { ability: 'dex', dc: 13, half: true },
    }),
  ];
  const sheet = { ...SHEET, saves: { con: 3 }, resistances: ['cold'], actions, spellDc: 13 };
  table.do({ type: 'hero.add', name: 'Pim', sheet: SHEET });
  table.do({ type: 'hero.add', name: 'Isolde', sheet });
  return table;
}

/** The order is Pim, Wracker, Isolde, Shade. */
export function skirmish(settings = {}) {
  const table = party(settings);
  table.start({ Pim: 20, Isolde: 10 });
  table.add('wracker', 15);
  table.add('shade', 5);
  return table;
}

/** The order is Pim, the foe, Isolde. */
export function facing(foe: string, settings = {}) {
  const table = party(settings);
  table.start({ Pim: 25, Isolde: 10 });
  table.add(foe, 15);
  return table;
}

export function order(table: TestTable, command: object) {
  return table.do({ type: 'rules', command });
}

/** `use(table, 'Wracker', 'Spear', ['Pim'])`. */
export function use(table: TestTable, who: string, name: string, targets: string[], details = {}) {
  const actor = table.actor(who);
  const isIt = (each) => each.name.startsWith(name);
  const list = ACTION_LISTS.find((each) => actionsOf(statsOf(actor), each).some(isIt));
  const place = actionsOf(statsOf(actor), list).findIndex(isIt);
  const targetIds = table.ids(...targets);
  return order(table, {
    type: 'act',
    actorId: actor.id,
    list,
    action: place,
    targetIds,
    ...details,
  });
}

export function cast(
  table: TestTable,
  who: string,
  spell: string,
  targets: string[] = [],
  details = {},
) {
  const targetIds = table.ids(...targets);
  return order(table, { type: 'cast', actorId: table.id(who), spell, targetIds, ...details });
}

export function react(table: TestTable, kind: string, details = {}) {
  const deedId = latestIn(table.state)?.deed.id ?? 'none';
  return order(table, { type: 'react', kind, deedId, ...details });
}

/** What is left of a counter, by its name. */
export function left(table: TestTable, who: string, name: string) {
  return countersOf(table.actor(who)).find((counter) => counter.name === name)?.left;
}
