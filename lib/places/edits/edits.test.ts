import { describe, expect, it } from 'vitest';
import { created, reversed } from '@/lib/prep/change';
import { isOutOfReach } from '@/lib/prep/facts/routes';
import { mergeChange } from '@/lib/prep/merging/merge-change';
import { recordSchema } from '@/lib/prep/records';
import { restoring } from '@/lib/prep/recovery/bin';
import { findSite } from '../site';
import { keepPrep } from '../testing/keep';
import { wayIdOf } from '../way-id';
import { changingWay, joining, removingWay, reversing } from './exit-edits';
import { deletingRooms, newRoom, nextKey, renumbering } from './room-edits';
import {
  addingLevel,
  addingSection,
  deletingLevel,
  deletingSection,
  deletingSite,
  newSite,
} from './site-edits';

let made = 0;
const newId = () => `new${(made += 1)}`;
const siteOf = (prep) => findSite(prep, 'keep');
const KEEP = keepPrep();
const keep = siteOf(KEEP);

function after(changes, prep = KEEP) {
  expect(new Set(changes.map(({ id }) => id)).size).toBe(changes.length);
  const next = new Map(prep);
  for (const change of changes) {
    const { record, disputed } = mergeChange(change, next.get(change.id) ?? null);
    expect(disputed).toEqual([]);
    if (record) next.set(change.id, recordSchema.parse(record));
    else next.delete(change.id);
  }
  return next;
}

const withFields = (fieldsById) =>
  keepPrep(...Object.entries(fieldsById).map(([id, fields]) => ({ ...KEEP.get(id), ...fields })));
const ANNEX = {
  kind: 'section',
  id: 'annex',
  siteId: 'keep',
  levelId: 'ground',
  name: 'Annex',
  number: 2,
};
const annexRoom = (key) => ({
  kind: 'room',
  id: `annex-${key}`,
  siteId: 'keep',
  sectionId: 'annex',
  key,
  name: 'Shed',
});
const keysOf = (prep, levelId = 'ground') =>
  siteOf(prep)
    .roomsOn(levelId)
    .map(({ key, id }) => `${key} ${id}`);

describe('a site’s parts', () => {
  it('start as one level and one section', () => {
    const records = newSite('The mill', newId);
    const site = findSite(after(records.map(created), new Map()), records[0].id);
    expect([site.record, ...site.levels, ...site.sections].map(({ name }) => name)).toEqual([
      'The mill',
      'Level 1',
      'Rooms',
    ]);
  });

  it('are added after the others, a level with a section', () => {
    const site = siteOf(
      after([...addingLevel(keep, newId), ...addingSection(keep, keep.levels[0], newId, 'Yard')]),
    );
    expect(site.levels.at(-1).name).toBe('Level 3');
    expect(site.sections.map(({ name }) => name)).toEqual([
      'The halls',
      'Yard',
      'The vaults',
      'Rooms',
    ]);
  });

  it('go with their owner', () => {
    const prep = after(deletingLevel(keep, keep.levels[1]).changes);
    expect([...KEEP.keys()].filter((id) => !prep.has(id))).toEqual([
      'below',
      'vaults',
      'crypt',
      'well',
    ]);
    expect(prep.get('kitchen').exits.map(({ toId }) => toId)).toEqual(['chapel']);
    const annexed = keepPrep(ANNEX, annexRoom('A'));
    expect(after(deletingSection(siteOf(annexed), annexed.get('annex')).changes, annexed)).toEqual(
      KEEP,
    );
    expect(after(deletingSite(keep)).size).toBe(0);
  });

  it('are refused deletion when they are the last', () => {
    expect(deletingSection(keep, keep.sections[0]).refusal).toMatch(/The halls .* only section/);
    const site = siteOf(after(deletingLevel(keep, keep.levels[1]).changes));
    expect(deletingLevel(site, site.levels[0]).refusal).toMatch(/Ground floor is the only level/);
  });
});

describe('the next key', () => {
  it.each([
    [[], '7'],
    [['A', 'B'], 'C'],
    [['y', 'z'], 'aa'],
    [['B1', 'B2', 'Roof'], 'B3'],
    [['20', '21a', '21b'], '22'],
    [['0'], '7'],
    [['Roof'], '7'],
    [['99999999'], '7'],
  ])('after %j is %s', (keys, next) => {
    expect(nextKey(siteOf(keepPrep(ANNEX, ...keys.map(annexRoom))), 'annex')).toBe(next);
  });

  it('passes over another section’s keys, and goes to a new room', () => {
    const site = siteOf(keepPrep(ANNEX, annexRoom('7'), annexRoom('8')));
    expect(newRoom(site, 'halls', newId, { name: 'Well' })).toMatchObject({
      key: '9',
      name: 'Well',
      siteId: 'keep',
    });
  });
});

describe('deleting rooms', () => {
  it('mends exits, posts and routes under both rosters, and undo brings all of it back', () => {
    const changes = deletingRooms(keep, ['kitchen', 'chapel', 'gate']);
    const prep = after(changes);
    expect(prep.get('hall').exits.map(({ toId }) => toId)).toEqual(['barracks']);
    expect(prep.get('barracks').exits).toEqual([]);
    expect(prep.get('watch')).toMatchObject({ roomId: 'barracks', routeIds: ['hall'] });
    expect(prep.get('priests').roomId).toBeNull();
    expect(prep.get('guards')).toMatchObject({ roomId: 'barracks', second: { roomId: null } });
    expect(changes.map(({ id }) => id)).not.toContain('sleeper');
    expect(after(changes.map(reversed), prep)).toEqual(KEEP);
  });

  it('is taken back from the bin after later deletions have mended the same lists', () => {
    const start = withFields({
      watch: { roomId: 'gate', routeIds: ['kitchen', 'chapel', 'barracks', 'chapel'] },
    });
    const first = deletingRooms(siteOf(start), ['barracks']);
    const between = after(first, start);
    const prep = after(deletingRooms(siteOf(between), ['kitchen']), between);
    const entry = {
      records: [start.get('barracks')],
      fallout: first.filter((change) => change.after),
    };
    const restored = after(
      restoring(entry, (id) => prep.has(id)),
      prep,
    );
    expect(restored.get('hall').exits.map(({ toId }) => toId)).toEqual(['barracks']);
    expect(restored.get('watch').routeIds).toEqual(['chapel', 'barracks', 'chapel']);
  });

  it('closes a fact’s route through one for as long as it is gone', () => {
    const routes = [{ id: 'ledger', viaId: 'vault' }];
    const start = keepPrep({ kind: 'fact', id: 'debt', name: 'The debt', critical: true, routes });
    const isLost = (prep) =>
      isOutOfReach(prep.get('debt'), {
        factsLearned: [],
        routesClosed: [],
        isDeleted: (id) => !prep.has(id),
      });
    const changes = deletingRooms(siteOf(start), ['vault']);
    expect(isLost(after(changes, start))).toBe(true);
    expect(isLost(after(changes.map(reversed), after(changes, start)))).toBe(false);
  });
});

describe('renumbering', () => {
  const muddled = withFields({ gate: { key: '9' }, hall: { key: '14' }, vault: { key: '3a' } });
  const renumbered = (prep, id, order) =>
    after(renumbering(siteOf(prep), prep.get(id), order), prep);

  it('walks from the entrance, side rooms first', () => {
    expect(keysOf(renumbered(muddled, 'ground', 'walking'))).toEqual([
      '1 gate',
      '2 hall',
      '3 barracks',
      '4 chapel',
      '5 vault',
      '6 kitchen',
    ]);
  });

  it('walks a lower level from its stairs', () => {
    const prep = withFields({ crypt: { key: '9' } });
    expect(keysOf(renumbered(prep, 'below', 'walking'), 'below')).toEqual(['1 crypt', '2 well']);
  });

  it('reads across and down, with rooms that are off the map last', () => {
    const prep = withFields({ hall: { outline: [] } });
    expect(keysOf(renumbered(prep, 'ground', 'reading'))).toEqual([
      '1 gate',
      '2 barracks',
      '3 kitchen',
      '4 chapel',
      '5 vault',
      '6 hall',
    ]);
  });

  it('keeps a section’s habit and its start, and takes no other section’s key', () => {
    const lettered = keepPrep(ANNEX, annexRoom('C'), annexRoom('F'));
    expect(keysOf(renumbered(lettered, 'ground', 'walking')).slice(-2)).toEqual([
      'A annex-C',
      'B annex-F',
    ]);
    const numbered = keepPrep(ANNEX, annexRoom('0'), annexRoom('12'));
    expect(keysOf(renumbered(numbered, 'annex', 'walking')).slice(-2)).toEqual([
      '0 annex-0',
      '7 annex-12',
    ]);
  });
});

describe('an exit', () => {
  const path = [
    [13, 14],
    [18, 14],
  ];
  const prep = withFields({ kitchen: { exits: [{ id: 'exit1', toId: 'chapel', path }] } });
  const way = siteOf(prep).ways.find(({ id }) => id === wayIdOf('kitchen', 'chapel', 'exit1'));
  const exitsAfter = (changes) =>
    ['kitchen', 'chapel'].map((id) => after(changes, prep).get(id).exits);

  it('is added and removed', () => {
    const site = siteOf(after(joining(keep.room('well'), 'gate', newId, { type: 'stairs' })));
    const added = site.waysOf('gate').at(-1);
    expect(added).toMatchObject({ from: { id: 'well' }, exit: { type: 'stairs' } });
    expect(removingWay(added)[0].after).toEqual(KEEP.get('well'));
    expect(joining(keep.room('well'), 'well', newId)).toEqual([]);
  });

  it('stays with its holder when it is changed from the other end', () => {
    expect(exitsAfter(changingWay(way, { isLocked: true }, 'chapel'))[0]).toMatchObject([
      { isLocked: true, toId: 'chapel', path },
    ]);
  });

  it('turns round with its passage, and keeps its id', () => {
    expect(exitsAfter(reversing(way))).toMatchObject([
      [],
      [{ id: 'exit1' }, { id: 'exit1', toId: 'kitchen', path: path.toReversed() }],
    ]);
  });

  it('leaves every way its id when it is turned, so what was found stays found', () => {
    const idsAfter = (changes) =>
      siteOf(after(changes))
        .ways.map(({ id }) => id)
        .sort();
    for (const each of keep.ways.filter(({ to }) => to)) {
      expect(idsAfter(reversing(each))).toEqual(idsAfter([]));
      expect(idsAfter(changingWay(each, { isOneWay: true }, each.to.id))).toEqual(idsAfter([]));
    }
  });

  it('is changed, removed and merged apart from a namesake that leads elsewhere', () => {
    const turned = after(reversing(way), prep);
    const [secret] = siteOf(turned).waysOf('vault');
    const back = siteOf(turned).ways.find(({ id }) => id === way.id);
    const locked = after(changingWay(back, { isLocked: true }), turned);
    expect(after(removingWay(secret), locked).get('chapel').exits).toMatchObject([
      { id: 'exit1', toId: 'kitchen', isLocked: true },
    ]);
    expect(changingWay(back, { toId: 'vault' })[0].after.exits).toMatchObject([
      { id: 'exit1', isSecret: true },
      { id: 'exit1-2', toId: 'vault' },
    ]);
  });

  it('leads out of the room from which it is made one-way', () => {
    expect(exitsAfter(changingWay(way, { isOneWay: true }, 'chapel'))[1][1]).toMatchObject({
      toId: 'kitchen',
      isOneWay: true,
    });
  });

  it('loses its passage when its other end is moved', () => {
    expect(exitsAfter(changingWay(way, { toId: 'gate' }))[0]).toMatchObject([
      { toId: 'gate', path: [] },
    ]);
    expect(exitsAfter(changingWay(way, { toId: null }, 'chapel'))).toMatchObject([
      [],
      [{}, { toId: null, path: [] }],
    ]);
  });
});
