import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { worthOf } from '@/lib/prep/records/hoard';
import { contentsSchema } from '@/lib/prep/records/stocking';
import { hoardIn, some, tableOf, warren } from '../testing/warren';
import { budgetOf } from './budget';
import { hoardsIn } from './preview/preview';
import { rollRoom } from './roll-room';
import { stockRooms } from './stock-rooms';

function stock(options) {
  const { kit, site, level } = warren(options);
  const stocked = stockRooms(kit, level, site.rooms);
  return { ...stocked, budget: budgetOf(site, level, kit.state, hoardsIn(stocked.contents)) };
}

const always = (...puts) => [tableOf('always', [{ puts }]), { id: 's0', frequencyId: 'always' }];

describe('the default frequency', () => {
  const levels = [1, 2, 3].map((seed) => stock({ rooms: 4800, treasure: 1_000_000, seed }));
  const contents = levels.flatMap((level) => level.contents);
  const problems = levels.flatMap((level) => level.problems);
  const ROOMS = contents.length;
  const SHARES = [
    ['a monster alone', 6, ({ group, hoard }) => group && !hoard],
    ['a monster with treasure', 6, ({ group, hoard }) => group && hoard],
    ['unguarded treasure', 4, ({ group, hoard }) => !group && hoard],
    ['neither', 20, ({ group, hoard }) => !group && !hoard],
  ];

  it.each(SHARES)('gives %s on %i of the 36 throws of two dice', (_, throws, isIt) => {
    const { kit, site } = warren({ rooms: 1 });
    const rooms = Array.from({ length: 36 }, (_, place) => {
      const faces = [Math.floor(place / 6) + 1, (place % 6) + 1];
      const dice = (sides) => (sides === 6 && faces.shift()) || kit.dice(sides);
      const job = { ...kit, dice, room: site.rooms[0], working: [], problems: new Set() };
      return rollRoom(job, Infinity);
    });
    expect(rooms.filter(isIt)).toHaveLength(throws);
  });

  it.each(SHARES)('gives %s in its share of rooms', (_, throws, isIt) => {
    const chance = throws / 36;
    const spread = Math.sqrt(ROOMS * chance * (1 - chance));
    expect(Math.abs(contents.filter(isIt).length - ROOMS * chance)).toBeLessThan(3 * spread);
  });

  it('makes unguarded treasure a percentage of 500 gp, and hides or traps it', () => {
    const unguarded = contents.filter(({ group, hoard }) => hoard && !group);
    const worths = unguarded.map(({ hoard }) => worthOf(hoard));
    expect([Math.min(...worths), Math.max(...worths)]).toEqual([5, 500]);
    expect(worths.filter((gold) => gold % 5 !== 0)).toEqual([]);
    const ways = unguarded.map(({ hoard, trap }) => `${hoard.keeping} ${trap !== null}`);
    expect(new Set(ways)).toEqual(new Set(['hidden false', 'trapped true']));
  });

  it('gives creatures the treasure that they list, or else what would lie unguarded', () => {
    const guardedBy = (name) =>
      contents
        .filter(({ group, hoard }) => hoard && group?.name === name)
        .map(({ hoard }) => worthOf(hoard));
    expect(new Set(guardedBy('Ogre'))).toEqual(new Set([1001, 1002, 1003, 1004, 1005, 1006]));
    expect(Math.max(...guardedBy('Rats'))).toBe(500);
  });

  it('gives only what can be saved', () => {
    expect(problems).toEqual([]);
    for (const each of contents.slice(0, 500)) expect(contentsSchema.parse(each)).toEqual(each);
  });
});

describe('the budget', () => {
  it('is never passed, by a section or by the level', () => {
    const levels = fc.record({
      seed: fc.nat(),
      treasure: fc.nat(20),
      weights: fc.array(fc.nat(4), { minLength: 1, maxLength: 4 }),
      special: fc.nat(6000),
    });
    const property = fc.property(levels, ({ special, ...options }) => {
      const { contents, budget } = stock({ ...options, more: [hoardIn('r0', special)] });
      const rolled = hoardsIn(contents).reduce((sum, hoard) => sum + worthOf(hoard), 0);
      expect(rolled).toBeLessThanOrEqual(Math.max(0, options.treasure * 500 - special));
      budget.sections.forEach(({ placed, share }, place) => {
        expect(placed).toBeLessThanOrEqual(Math.max(share, place === 0 ? special : 0));
      });
    });
    fc.assert(property, { seed: 1974, numRuns: 150 });
  });

  it('trims the last find, and counts the rooms that went without', () => {
    const rich = tableOf('monsters', [{ ...some('ogre'), treasure: '400' }]);
    const more = [rich, ...always('monster', 'treasure')];
    const { contents, budget } = stock({ rooms: 5, treasure: 2, more });
    const finds = contents.map(({ hoard, shortfall }) => [hoard ? worthOf(hoard) : 0, shortfall]);
    expect(finds.sort()).toEqual([
      [0, 400],
      [0, 400],
      [200, 200],
      [400, 0],
      [400, 0],
    ]);
    expect(budget.left).toBe(0);
  });
});

describe('tables', () => {
  const special = (id) => ({
    ...{ kind: 'group', id, siteId: 'warren', name: id, isSpecial: true },
    members: some(id).creatures,
  });

  it('never give a special monster', () => {
    const { contents } = stock({ more: [...always('monster'), special('ogre')] });
    expect(new Set(contents.map(({ group }) => group.name))).toEqual(new Set(['Rats']));
  });

  it.each([
    ['“monsters” gives nothing but special monsters.', [special('ogre'), special('rat')]],
    ['Level 1 has no monster table.', [{ id: 's0', monstersId: 'gone' }]],
    ['“monsters” has no rows yet.', [{ id: 'monsters', rows: [] }]],
    [
      '“monsters” rolls itself, so the roll stopped there.',
      [tableOf('monsters', [{ tableIds: ['monsters'] }])],
    ],
  ])('say once that %s', (problem, more) => {
    const { contents, problems } = stock({ rooms: 3, more: [...always('monster'), ...more] });
    expect(problems).toEqual([problem]);
    expect(contents.map(({ group }) => group)).toEqual([null, null, null]);
  });

  it('may put a trap in a room with no treasure', () => {
    const { contents } = stock({ rooms: 1, more: always('trap') });
    expect(contents).toMatchObject([{ group: null, hoard: null, trap: { roomId: 'r0' } }]);
  });

  it('dress no two rooms alike while there is another sight to give', () => {
    const sights = tableOf(
      'dressing',
      [...'abcdefghijklmnopqrst'].map((text) => ({ text })),
    );
    const { contents } = stock({ rooms: 10, more: [sights] });
    expect(new Set(contents.map(({ dressing }) => dressing)).size).toBe(10);
  });
});
