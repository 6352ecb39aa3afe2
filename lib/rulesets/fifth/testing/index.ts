import { TestTable } from '@/lib/engine/testing/test-table';
import { improvise } from '../improvise';
import { fifth } from '../rules';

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

/** Each has 30 HP and AC 15, and is worth 50 XP. */
export const BESTIARY = {
  wracker: creature('Wracker', {
    abilities: { str: 10, dex: 14, con: 12, int: 10, wis: 10, cha: 10 },
    actions: ACTIONS,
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
  const sheet = { ...SHEET, saves: { con: 3 }, resistances: ['cold'], actions };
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

/** `use(table, 'Wracker', 'Spear', ['Pim'])`. */
export function use(table: TestTable, who: string, name: string, targets: string[], details = {}) {
  const { id, stats } = table.actor(who);
  const action = stats.actions.findIndex((each) => each.name === name);
  const command = {
    type: 'act',
    actorId: id,
    action,
    targetIds: table.ids(...targets),
    ...details,
  };
  return table.do({ type: 'rules', command });
}
