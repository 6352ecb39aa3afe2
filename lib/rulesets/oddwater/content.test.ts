import { describe, expect, test } from 'vitest';
import writtenCreatures from '@/content/oddwater/creatures.json';
import writtenHeroes from '@/content/oddwater/heroes.json';
import { isHostile } from './action';
import { OUR_CREATURES, ourCreature } from './bestiary';
import { planTurn } from './combat/plan';
import { heroNumbers } from './hero';
import { RECRUIT_IDS, recruitCalled, STARTING_HEROES } from './heroes';
import { OUR_HOUSE } from './house';
import { STATUS_NAMES } from './statuses';
import { OddwaterTable } from './testing';
import atlas from './testing/guide-atlas.json';

const RECRUITS = RECRUIT_IDS.map(recruitCalled);
const HEROES = [...STARTING_HEROES, ...RECRUITS];

const FOES_MET = atlas.books.flatMap(({ number: book, locations }) =>
  locations
    .flatMap(({ interactions }) => interactions)
    .flatMap(({ roster }) => roster ?? [])
    .map(({ creature: name, count }) => ({ book, name, count })),
);

/** Every d20 shows 19 and every d100 shows 1, so each attack hits and each status takes hold. */
function luckyTable() {
  const table = new OddwaterTable();
  table.dice = (sides) => (sides === 20 ? 19 : 1);
  return table;
}

/** Uses an action on someone wounded, spent and afflicted, and checks all that it promises. */
function expectToWork(table, user, action, target) {
  table.set(target, { hp: 10 });
  for (const status of action.cures) table.afflict(target, status);
  if (action.effect === 'restore') {
    table.command({ type: 'setResource', heroId: table.id(target), left: 0 });
  }

  table.act(user, action.id, target);

  const hpChange = { damage: -1, heal: 1, restore: 0, none: 0 }[action.effect];
  expect(Math.sign(table.hp(target) - 10), action.name).toBe(hpChange);
  expect(table.conditions(target), action.name).toEqual(action.status ? [action.status.name] : []);
  if (action.effect === 'restore') expect(table.resource(target)).toBeGreaterThan(0);
  if (action.effect === 'none') expect(action.status ?? action.cures[0]).toBeDefined();
}

describe('the creatures', () => {
  test("are the atlas's 34, each under the book that it is first met in", () => {
    const firstMet = new Map(FOES_MET.toReversed().map(({ name, book }) => [name, book]));
    expect(new Map(OUR_CREATURES.map(({ name, book }) => [name, book]))).toEqual(firstMet);
    expect(new Set(OUR_CREATURES.map(({ id }) => id)).size).toBe(34);
    expect(OUR_CREATURES).toHaveLength(34);
  });

  test.each(OUR_CREATURES)('$name can use every action', (creature) => {
    for (const action of creature.actions) {
      const table = luckyTable().hero('Pim').battle([creature]);
      expectToWork(table, creature.name, action, isHostile(action) ? 'Pim' : creature.name);
    }
  });

  test.each(OUR_CREATURES)('$name is proposed every action, sooner or later', (creature) => {
    const proposed = new Set();
    for (let turn = 1; turn <= 8; turn++) {
      for (let face = 1; face <= 20; face++) {
        const plan = planTurn(creature, turn, (sides) => Math.min(face, sides));
        expect(plan).not.toEqual([]);
        for (const id of plan) proposed.add(id);
      }
    }
    expect(proposed).toEqual(new Set(creature.actions.map(({ id }) => id)));
  });

  test('Locked costs two turns from the Ward Gaoler, and one from anyone else', () => {
    function turnsLockedBy(creature, action) {
      const table = luckyTable().hero('Pim').battle([creature]);
      table.act(creature.name, action.id, 'Pim');
      return table.actor('Pim').vitals.conditions[0].countdown.left;
    }
    const locks = OUR_CREATURES.flatMap((creature) =>
      creature.actions
        .filter(({ status }) => status?.name === 'Locked')
        .map((action) => [creature.id, turnsLockedBy(creature, action)]),
    );
    expect(locks.filter(([, turns]) => turns !== 1)).toEqual([['the-ward-gaoler', 2]]);
  });

  test('a troll regenerates', () => {
    const table = luckyTable().hero('Pim', { initiative: 20 });
    table.battle([ourCreature('troll')]).set('Troll', { hp: 10 });
    table.next();
    expect(table.hp('Troll')).toBeGreaterThan(10);
  });

  test.each([
    [1, 3],
    [2, 4.5],
    [3, 6],
    [4, 7.5],
  ])('fights to the end of book %i pay about two thirds of level %d', (lastBook, level) => {
    const earned = FOES_MET.filter(({ book }) => book <= lastBook)
      .map(({ name, count }) => count * OUR_CREATURES.find((each) => each.name === name).xp)
      .reduce((total, xp) => total + xp);
    const costOfLevels = 30 * level * (level - 1);
    expect(earned / costOfLevels).toBeGreaterThan(0.6);
    expect(earned / costOfLevels).toBeLessThan(0.75);
  });
});

describe('the heroes', () => {
  test('begin with the usual Company', () => {
    const usual = STARTING_HEROES.slice(0, 4).map(({ id }) => id);
    expect(usual).toEqual(['maud', 'finch', 'ottoline', 'brother-wick']);
    expect(new Set(HEROES.map(({ id }) => id)).size).toBe(10);
  });

  test.each(HEROES)('$name has a free attack and a free Defend', ({ sheet }) => {
    const free = sheet.actions.filter(({ cost }) => cost === 0);
    expect(free.some((action) => isHostile(action) && action.effect === 'damage')).toBe(true);
    expect(free.some(({ status }) => status?.name === 'Defend')).toBe(true);
  });

  test.each(HEROES)('$name can afford and use every action', ({ name, sheet }) => {
    for (const action of sheet.actions) {
      const table = luckyTable().hero(name, sheet).hero('Pim').battle();
      const friend = action.targets === 'self' ? name : 'Pim';
      expectToWork(table, name, action, isHostile(action) ? 'Toad' : friend);
      expect(table.resource(name)).toBe(heroNumbers(sheet).maxResource - action.cost);
    }
  });

  test.each(HEROES)('$name is at level 1, with starter gear only', ({ sheet }) => {
    expect(sheet).toMatchObject({
      level: 1,
      attackTraining: 0,
      healthTraining: 0,
      resourceTraining: 0,
      weaponRank: 0,
      armourRank: 0,
      weapon: null,
      armour: null,
    });
  });

  test('have the callings that the legacy gear suits', () => {
    const suited = Object.values(OUR_HOUSE.gear).flatMap(({ suits }) => suits);
    expect(new Set(HEROES.map(({ sheet }) => sheet.calling))).toEqual(new Set(suited));
  });
});

describe('the files', () => {
  const actions = [...HEROES.map(({ sheet }) => sheet), ...OUR_CREATURES].flatMap(
    (each) => each.actions,
  );

  // The schemas drop a field that they do not know, so a misspelt one would do nothing, silently.
  test('hold no field that reading them drops', () => {
    expect(OUR_CREATURES).toMatchObject(writtenCreatures);
    expect({ starting: STARTING_HEROES, recruits: RECRUITS }).toMatchObject(writtenHeroes);
  });

  test('describe every hero, creature and action', () => {
    expect([...HEROES, ...OUR_CREATURES, ...actions].filter(({ text }) => !text)).toEqual([]);
  });

  test('put every status to use', () => {
    const used = actions.flatMap(({ status }) => status?.name ?? []);
    expect(new Set(used)).toEqual(new Set(STATUS_NAMES));
  });
});
