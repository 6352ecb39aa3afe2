import { expect, test } from 'vitest';
import { changed } from '@/lib/prep/change';
import { tableOf, warren } from '../../testing/warren';
import { kitAfter } from '../kit';
import { accepting } from '../preview/accepting';
import { rollingLevel } from '../preview/rolling-level';
import { starterDealer } from './dealer';
import { now, SUPPLIES } from './testing/supplies';

/** A level of one section, with starter tables. */
function begin({ rooms, seed = 1, more = [] }) {
  const bare = { id: 's0', monstersId: null, dressingId: null };
  let { kit } = warren({
    rooms,
    seed,
    more: [bare, { id: 'level', tags: [now('Tomb')] }, ...more],
  });
  const findTable = (id) => kit.prep.get(id);
  const { tablesFor } = starterDealer({ ...kit, ...SUPPLIES.fifth, findTable });
  const apply = (changes) => (kit = kitAfter(kit, changes));
  function roll(roomIds) {
    apply(rollingLevel(kit, kit.site.levels[0], tablesFor, roomIds).changes);
    return kit.site.stockings[0].preview;
  }
  return {
    roll,
    accept: () => apply(accepting(kit.site, kit.state, kit.site.stockings[0])),
    deepen: (depth) => apply([changed(kit.site.levels[0], { depth })]),
    monsters: () => findTable(kit.site.sections[0].monstersId),
  };
}

const lairs = [tableOf('always', [{ puts: ['monster'] }]), { id: 's0', frequencyId: 'always' }];
const whoIn = (lines) => lines.map(({ creatureId, name }) => creatureId + name).join();
const sightsIn = (preview) => preview.map(({ dressing }) => dressing).filter(Boolean);

test.each([1, 2, 3])('ten lairs get each face of a starter’s d10 once, with seed %i', (seed) => {
  const { roll, monsters } = begin({ rooms: 10, seed, more: lairs });
  roll();
  const dealt = roll(['r0', 'r1']).map(({ group }) => whoIn(group.members));
  const faces = monsters().rows.flatMap(({ from, to, creatures }) =>
    Array(to - from + 1).fill(whoIn(creatures)),
  );
  expect(dealt.sort()).toEqual(faces.sort());
});

test('a starter’s dressing that is used up leaves rooms bare', () => {
  expect(sightsIn(begin({ rooms: 60 }).roll())).toHaveLength(10);
});

test.each([1, 2, 3, 4])('a sight with dice in it is still one sight, with seed %i', (seed) => {
  const more = [{ id: 'level', tags: [now('Cult')] }];
  const sights = sightsIn(begin({ rooms: 60, seed, more }).roll());
  const words = sights.map((sight) => sight.replace(/\d+/g, ''));
  expect(new Set(words).size).toBe(sights.length);
});

test('dressing that was accepted is not given again', () => {
  const { roll, accept } = begin({ rooms: 60 });
  const first = sightsIn(roll(['r0', 'r1', 'r2', 'r3', 'r4', 'r5', 'r6', 'r7']));
  accept();
  expect(first.length).toBeGreaterThan(0);
  expect(sightsIn(roll())).toHaveLength(10 - first.length);
});

test('a new depth remakes the starters at the next roll', () => {
  const { roll, deepen, monsters } = begin({ rooms: 10, more: lairs });
  const xpOf = (id) => SUPPLIES.fifth.creatures.find((each) => each.id === id).xp;
  const worthOf = (preview) =>
    preview
      .flatMap(({ group }) => group.members)
      .reduce((sum, { creatureId, count }) => sum + xpOf(creatureId) * Number(count), 0);
  const shallow = worthOf(roll());
  const { id } = monsters();
  deepen(5);
  expect(worthOf(roll())).toBeGreaterThan(4 * shallow);
  expect(monsters().id).toBe(id);
});

test('a lone section’s tables are named for its level', () => {
  const { roll, monsters } = begin({ rooms: 1 });
  roll();
  expect(monsters().name).toBe('Level 1: monsters');
});
