import { describe, expect, test } from 'vitest';
import { untouchedSite } from '../../../engine/state/site';
import { recordSchema } from '../../../prep/records';
import { findSite } from '../../site';
import { keepPrep } from '../../testing/keep';
import { hoardIn, warren } from '../../testing/warren';
import { accepting } from './accepting';
import { newStocking } from './preview';
import { reviewOf } from './review';
import { rolling } from './roll-preview';
import { entranceRooms, specialsOn, writtenRooms } from './specials';

/** The keep, with these exits added to its rooms, or put in place of a room's own. */
function keep(added = {}, replaced = {}) {
  const prep = keepPrep();
  for (const id of Object.keys({ ...added, ...replaced })) {
    const room = prep.get(id);
    const exits = [...(replaced[id] ?? room.exits), ...(added[id] ?? [])];
    const numbered = exits.map((exit, place) => ({ ...exit, id: `exit${place}` }));
    prep.set(id, recordSchema.parse({ ...room, exits: numbered }));
  }
  return findSite(prep, 'keep');
}

function notesOf(site) {
  return site.levels.map((level) => reviewOf(site, level, untouchedSite('keep'))[0].waysNote);
}

describe('ways in', () => {
  test('stairs to a level that is reached only from here are no second way in', () => {
    const [halls, vaults] = notesOf(keep());
    expect(halls).toContain('Only one way in: the door from outside to 1. Gatehouse. Its other');
    expect(vaults).toContain('Only one way in: the stairs from 4. Kitchen to 7. Crypt. A second');
  });

  test('they are one once that level has an entrance of its own', () => {
    expect(notesOf(keep({ crypt: [{ toId: null }] }))).toEqual([null, null]);
  });

  test('an entrance beyond a one-way door helps only the side that it is on', () => {
    const [halls, vaults] = notesOf(keep({ well: [{ toId: null }] }));
    expect(halls).toContain('Only one way in');
    expect(vaults).toBeNull();
  });

  test.each([
    ['out of the site', { well: [{ toId: null, isOneWay: true }] }],
    ['into another section', { well: [{ toId: 'hall', isOneWay: true }] }],
  ])('a one-way exit %s is no way in', (_, added) => {
    expect(notesOf(keep(added))[1]).toContain('Only one way in: the stairs');
  });

  test('a chute down is one', () => {
    expect(notesOf(keep({ hall: [{ toId: 'well', isOneWay: true }] }))[1]).toBeNull();
  });

  test('secret ways are told apart', () => {
    const secret = { hall: [{ toId: 'well', isSecret: true }] };
    expect(notesOf(keep(secret))[1]).toBe(
      'Only one way in is not secret: the stairs from 4. Kitchen to 7. Crypt.',
    );
    const hidden = { kitchen: [{ toId: 'crypt', isSecret: true }] };
    expect(notesOf(keep(secret, hidden))[1]).toContain('All 2 ways in are secret');
    expect(notesOf(keep({}, hidden))[1]).toContain('Only one way in: the secret door');
  });

  test.each([
    [false, null],
    [true, expect.stringContaining('Only one way in: the secret door from outside')],
  ])('an entrance that leads on to other sections is noted if secret (%s)', (isSecret, note) => {
    const exits = [
      { id: 'out', toId: null, isSecret },
      { id: 'on', toId: 'r1' },
    ];
    const { site } = warren({ rooms: 2, weights: [1, 1], more: [{ id: 'r0', exits }] });
    const [entrance, beyond] = reviewOf(site, site.levels[0], untouchedSite('warren'));
    expect(entrance.waysNote).toEqual(note);
    expect(beyond.waysNote).toContain('Only one way in');
  });

  test('a section that nothing leads to has none', () => {
    expect(notesOf(keep({}, { kitchen: [] }))[1]).toContain('No way in');
  });

  test('a site with no entrance yet is judged by the exits between its sections', () => {
    expect(notesOf(keep({}, { gate: [{ toId: 'hall' }] }))[1]).toContain('Only one way in');
  });
});

test('a preview reads the same once it is accepted, and every room is accounted for', () => {
  const { kit, level, prep } = warren({ weights: [1, 2], more: [hoardIn('r0', 700)] });
  const { stocking } = rolling(kit, level, newStocking(level, 'stocking'));
  const previewed = new Map([...prep, [stocking.id, stocking]]);
  const site = findSite(previewed, 'warren');
  const changes = accepting(site, kit.state, stocking);
  const accepted = new Map([...previewed, ...changes.map(({ id, after }) => [id, after])]);
  const read = (index) =>
    reviewOf(findSite(index, 'warren'), level, kit.state).map((review) => ({
      placed: review.placed,
      share: review.share,
      things: [review.groups, review.hoards, review.traps].flat().map(({ thing }) => thing.id),
      filled: [review.groups, review.hoards, review.traps].flat().map(({ room }) => room.id),
      empty: review.emptyRooms.map(({ id }) => id),
    }));

  const before = read(previewed);
  expect(read(accepted)).toEqual(before);
  expect(before.map(({ share }) => share)).toEqual([5833, 11_667]);
  expect(before[0].things).toContain('hoard-r0');
  for (const { filled, empty } of before) {
    expect(filled.length).toBeGreaterThan(1);
    expect(new Set(filled).size + empty.length).toBe(20);
  }
});

test('the specials are the GM’s own, and not what was accepted', () => {
  const { site, level } = warren({
    more: [
      hoardIn('r0', 10),
      hoardIn('r1', 10),
      { ...hoardIn('r2', 10), isSpecial: true },
      { kind: 'stocking', id: 'k', siteId: 'warren', levelId: 'level', leftOut: ['r1', 'r2'] },
      { id: 'r3', markdown: 'A well.' },
    ],
  });
  expect(specialsOn(site, level).map(({ id }) => id)).toEqual(['hoard-r0', 'hoard-r2']);
  expect(writtenRooms(site, level).map(({ id }) => id)).toEqual(['r3']);
});

test('a level’s entrance is from outside or from above, and never its stairs down', () => {
  const site = keep({ well: [{ toId: null, isOneWay: true }] });
  const entrances = site.levels.map((level) => entranceRooms(site, level).map(({ id }) => id));
  expect(entrances).toEqual([['gate'], ['crypt']]);
});
