import { describe, expect, test } from 'vitest';
import { heroNumbers } from '../hero';
import { company, OddwaterTable } from '../testing';

const atLevels = (...levels) =>
  levels.reduce(
    (table, level, place) => table.hero(`Hero ${place}`, { level }),
    new OddwaterTable(),
  );

function levelOn(table, name, details = {}) {
  table.command({ type: 'recruit', recruitId: name.toLowerCase(), ...details });
  return table.actor(name).stats.level;
}

describe('a recruit', () => {
  test.each([
    ['Xov', 3],
    ['Juniper', 4],
    ['Holga', 5],
    ['Kobol', 6],
  ])('%s arrives at level %i at least', (name, level) => {
    expect(levelOn(atLevels(1), name)).toBe(level);
  });

  test('catches up to the lowest active level, but Xov does not unless the GM says', () => {
    const veterans = () => {
      const table = atLevels(9, 7, 2);
      table.edit('Hero 2', { inReserve: true });
      return table;
    };
    expect(levelOn(veterans(), 'Holga')).toBe(7);
    expect(levelOn(veterans(), 'Holga', { catchUp: false })).toBe(5);
    expect(levelOn(veterans(), 'Xov')).toBe(3);
    expect(levelOn(veterans(), 'Xov', { catchUp: true })).toBe(7);
  });

  test('who is with the Company already keeps a higher level, and is raised from a lower', () => {
    const table = atLevels(1).hero('Xov', { level: 8 }).hero('Kobol', { level: 2 });
    expect([levelOn(table, 'Xov'), levelOn(table, 'Kobol')]).toEqual([8, 6]);
    expect(table.state.party.heroes).toHaveLength(3);
  });

  test('arrives with HP for their level, no XP and starter gear only', () => {
    const table = atLevels(8);
    levelOn(table, 'Juniper');
    const { stats, vitals } = table.actor('Juniper');
    expect(vitals.hp).toBe(heroNumbers({ ...stats, level: 1 }).maxHp + 21);
    expect(stats).toMatchObject({ weapon: null, armour: null, weaponRank: 0, armourRank: 0 });
    expect(table.xp('Juniper')).toBe(0);
  });

  test('is not mistaken for a companion of the same name', () => {
    const table = atLevels(1);
    const sheet = table.actor('Hero 0').stats;
    table.do({
      type: 'hero.add',
      name: 'Juniper',
      companion: { employerId: null, share: 0 },
      sheet,
    });
    table.command({ type: 'recruit', recruitId: 'juniper' });
    expect(table.state.party.heroes.map((hero) => hero.sheet.level)).toEqual([1, 1, 4]);
  });

  test('never displaces an active hero', () => {
    const table = atLevels(1, 1, 1);
    levelOn(table, 'Xov');
    levelOn(table, 'Holga');
    expect(table.state.party.heroes.map(({ inReserve }) => inReserve)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test('recruited twice changes nothing, even if renamed or outgrown since', () => {
    const table = atLevels(1);
    levelOn(table, 'Juniper');
    table.edit('Juniper', { name: 'June' });
    table.edit('Hero 0', { sheet: { ...table.actor('Hero 0').stats, level: 10 } });
    const { state } = table;
    table.command({ type: 'recruit', recruitId: 'juniper' });
    expect(table.state).toBe(state);
  });
});

describe('the four active places', () => {
  const full = () => company().hero('Ada').hero('Bea').hero('Cal');
  const refusal =
    'All 4 active places are taken. On the Party page, Make active offers a swap or one more place.';

  test('cannot be exceeded from reserve, in a fight or out of one', () => {
    const table = full().battle();
    const heroId = table.id('Cal');
    expect(table.refusal({ type: 'hero.edit', heroId, changes: { inReserve: false } })).toBe(
      refusal,
    );
    expect(table.refusal({ type: 'fight.join', heroId })).toBe(refusal);
    table.edit('Ada', { inReserve: true });
    expect(table.refusal({ type: 'fight.join', heroId })).toBeNull();
  });

  test('are swapped in one step, even with the fallen', () => {
    const table = full();
    table.set('Ada', { hp: 0 });
    const swap = { heroId: table.id('Cal'), inPlaceOf: table.id('Ada') };
    table.do({ type: 'hero.edit', ...swap, changes: { inReserve: false } });
    const reserves = table.state.party.heroes.filter(({ inReserve }) => inReserve);
    expect(reserves.map(({ name }) => name)).toEqual(['Ada']);
  });

  test('are a house value', () => {
    const table = full().figures({ 'limits.activeHeroes': 5 });
    table.edit('Cal', { inReserve: false });
    expect(table.actor('Cal').hero.inReserve).toBe(false);
  });
});
