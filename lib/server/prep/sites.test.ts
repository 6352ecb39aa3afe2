import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import * as binRoute from '@/app/api/campaigns/[campaignId]/prep/bin/route';
import * as roomsRoute from '@/app/api/campaigns/[campaignId]/prep/rooms/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as versionsRoute from '@/app/api/campaigns/[campaignId]/prep/versions/route';
import { deletingRooms, newRoom } from '@/lib/places/edits/room-edits';
import { addingLevel, deletingLevel, deletingSite } from '@/lib/places/edits/site-edits';
import { findSite } from '@/lib/places/site';
import { keepRecords } from '@/lib/places/testing/keep';
import { wayIdOf } from '@/lib/places/way-id';
import { changed, created, deleted } from '@/lib/prep/change';
import { mergeChange } from '@/lib/prep/merging/merge-change';
import { restoring } from '@/lib/prep/recovery/bin';
import { useTestDatabase } from '../testing';
import { openCampaign } from '../testing/campaign';

useTestDatabase();

let tab;
let made = 0;
const newId = () => `new${(made += 1)}`;
const get = async (route, query = {}) => (await tab.call(route.GET, { query })).json();

async function send(changes) {
  const { versions } = await get(prepRoute, { since: '0' });
  const revisions = new Map(versions.map(({ id, revision }) => [id, revision]));
  const saves = changes.map(({ id, after }) => ({
    id,
    baseRevision: revisions.get(id) ?? null,
    record: after,
  }));
  return (await tab.call(prepRoute.POST, { body: { saves } })).json();
}

async function save(changes) {
  const answer = await send(changes);
  expect(answer.error).toBeUndefined();
  return answer;
}

async function keep() {
  const { versions } = await get(prepRoute, { site: 'keep' });
  return findSite(new Map(versions.map(({ id, record }) => [id, record])), 'keep');
}

/** As a tab makes it: for the records that are present, and merged with them. */
async function restorationOf({ revision }) {
  const { versions } = await get(prepRoute, { since: '0' });
  const prep = new Map(versions.map(({ id, record }) => [id, record]));
  const entry = await get(binRoute, { revision: String(revision) });
  return restoring(entry, (id) => Boolean(prep.get(id))).map((change) => ({
    ...change,
    after: mergeChange(change, prep.get(change.id)).record,
  }));
}

const erase = ({ revision }) =>
  tab.call(binRoute.DELETE, { method: 'DELETE', query: { revision: String(revision) } });
const binned = async () =>
  (await get(binRoute)).entries.map(({ records }) => [records[0].name, records.length]);

beforeEach(async () => {
  tab = await openCampaign();
  await tab.prepare(...keepRecords());
});

describe('a site of 5,000 rooms', () => {
  it('takes no more, is one entry in the bin, and comes back whole', async () => {
    const blank = newRoom(await keep(), 'halls', newId);
    await save(Array.from({ length: 4992 }, () => created({ ...blank, id: newId() })));
    expect((await send([created(blank)])).error).toBe(
      'A site can have 5,000 rooms at most, and Rook Keep would have 5,001.',
    );

    const deletion = await save(deletingSite(await keep()));
    expect(await binned()).toEqual([['Rook Keep', 5009]]);
    await save(await restorationOf(deletion));
    expect((await keep()).rooms).toHaveLength(5000);
    expect(await binned()).toEqual([]);
  }, 120_000);
});

describe('rooms that go through the bin', () => {
  const waysOf = ({ ways }) => Object.fromEntries(ways.map(({ id, exit }) => [id, exit]));

  /** Each id in turn is deleted, or restored if it is in the bin. The rest are restored at the end. */
  async function expectEveryExitBack(ids) {
    const before = waysOf(await keep());
    const deletions = new Map();
    async function toggle(id) {
      const deletion = deletions.get(id);
      if (deletions.delete(id)) await save(await restorationOf(deletion));
      else deletions.set(id, await save(deletingRooms(await keep(), [id])));
    }
    for (const id of ids) await toggle(id);
    for (const id of [...deletions.keys()]) await toggle(id);
    expect(waysOf(await keep())).toEqual(before);
  }

  it('get back an exit whose holder was deleted later and restored later', () =>
    expectEveryExitBack(['vault', 'chapel', 'vault', 'chapel']));

  it('get back every exit, in any order of deleting and restoring', async () => {
    const room = fc.constantFrom('hall', 'barracks', 'kitchen', 'chapel');
    const orders = fc.array(room, { minLength: 3, maxLength: 8 });
    // A failed run leaves the site broken, so there would be nothing to shrink on.
    const settings = { seed: 1974, numRuns: 8, endOnFailure: true };
    await fc.assert(fc.asyncProperty(orders, expectEveryExitBack), settings);
  });

  it('get back an exit from a holder that returns with its site', async () => {
    const before = waysOf(await keep());
    const vault = await save(deletingRooms(await keep(), ['vault']));
    await save(deletingSite(await keep()));
    await save(await restorationOf(vault));
    expect(waysOf(await keep())).toEqual(before);
  });

  it('get back their place in a group that was deleted meanwhile', async () => {
    const crypt = await save(deletingRooms(await keep(), ['crypt']));
    const sleeper = (site) => site.groups.find(({ id }) => id === 'sleeper');
    const group = await save([deleted(sleeper(await keep()))]);
    await save(await restorationOf(crypt));
    await save(await restorationOf(group));
    expect(sleeper(await keep()).roomId).toBe('crypt');
  });
});

describe('rooms that are read without their site', () => {
  it('are listed by name, with none of their text', async () => {
    const { rooms } = await get(roomsRoute);
    expect(rooms).toHaveLength(8);
    expect(rooms[0]).toEqual({
      kind: 'room',
      id: 'gate',
      siteId: 'keep',
      key: '1',
      name: 'Gatehouse',
    });
  });

  it('are those that a night’s report judges, with their owners and what they place', async () => {
    const blank = newRoom(await keep(), 'vaults', newId, { markdown: '![[gold]]' });
    await tab.prepare({ kind: 'reward', id: 'gold', name: 'Gold' });
    await save(
      Array.from({ length: 120 }, (_, place) =>
        created({ ...blank, id: `cell${place}`, key: String(place + 9) }),
      ),
    );
    const { versions } = await get(prepRoute, { roomsOf: 'below' });
    const ids = versions.map(({ id }) => id);
    expect(ids).toEqual(
      expect.arrayContaining(['keep', 'below', 'vaults', 'crypt', 'cell97', 'gold']),
    );
    expect(versions.filter(({ record }) => record.kind === 'room')).toHaveLength(100);
  });
});

describe('a room whose owner has gone', () => {
  async function deleteWellThenLevel() {
    const well = await save(deletingRooms(await keep(), ['well']));
    const site = await keep();
    const level = await save(deletingLevel(site, site.levels[1]).changes);
    const restoration = (await restorationOf(well)).filter(({ id }) => id === 'well');
    return { level, restoration };
  }

  it('brings back its section and level, and leaves their other rooms in the bin', async () => {
    const { level, restoration } = await deleteWellThenLevel();
    expect(await binned()).toEqual([
      ['Below', 3],
      ['Dry well', 1],
    ]);
    const { versions } = await save(restoration);
    expect(versions.map(({ id }) => id)).toEqual(['well', 'vaults', 'below']);
    expect((await keep()).roomsOn('below').map(({ id }) => id)).toEqual(['well']);
    await save(await restorationOf(level));
    expect((await keep()).waysOf('crypt').map(({ id }) => id)).toEqual([
      wayIdOf('kitchen', 'crypt', 'exit2'),
      wayIdOf('crypt', 'well', 'exit1'),
    ]);
  });

  it('gets a level of its own if they were deleted for good', async () => {
    const { level, restoration } = await deleteWellThenLevel();
    await erase(level);
    await save(restoration);
    const site = await keep();
    expect(site.levelOf(site.room('well')).name).toBe('Restored rooms');
  });

  it('brings back a deleted site whole, and is refused once that is gone for good', async () => {
    const well = await save(deletingRooms(await keep(), ['well']));
    const restoration = (await restorationOf(well)).slice(0, 1);
    await save(deletingSite(await keep()));
    await save(restoration);
    expect((await keep()).rooms).toHaveLength(8);

    await save(deletingRooms(await keep(), ['well']));
    await erase(await save(deletingSite(await keep())));
    expect((await send(restoration)).error).toMatch(/has been deleted for good/);
  });
});

describe('a tab that is behind', () => {
  it('cannot delete a level from under a room that it has not seen', async () => {
    const site = await keep();
    await save([created(newRoom(site, 'vaults', newId, { name: 'Ossuary' }))]);
    expect((await send(deletingLevel(site, site.levels[1]).changes)).error).toBe(
      'The vaults still holds 9. Ossuary, so it was not deleted.',
    );
    expect((await keep()).rooms).toHaveLength(9);
  });

  it('cannot delete the last level', async () => {
    const site = await keep();
    await save(deletingLevel(site, site.levels[1]).changes);
    const deletions = deletingLevel(site, site.levels[0]).changes.filter(({ after }) => !after);
    expect((await send(deletions)).error).toBe('Ground floor is the only level of its site.');
  });

  it('is told of new parts when it catches up', async () => {
    const { revision } = await get(prepRoute, { site: 'keep' });
    const changes = addingLevel(await keep(), newId);
    await save(changes);
    const { versions } = await get(prepRoute, { since: String(revision) });
    expect(versions.map(({ record }) => record)).toEqual(
      expect.arrayContaining(changes.map(({ after }) => after)),
    );
  });
});

it('keeps a version of a room for new words, and not for a new key', async () => {
  for (const fields of [{ key: '9' }, { name: 'Barbican' }, { key: '10' }]) {
    await save([changed((await keep()).room('gate'), fields)]);
  }
  expect((await get(versionsRoute, { id: 'gate' })).versions).toHaveLength(1);
});

describe('a hoard', () => {
  const hoard = { kind: 'hoard', id: 'purse', siteId: 'keep', roomId: 'well', name: 'A purse' };

  it('keeps its room from being deleted by a tab that has not seen it', async () => {
    const stale = await keep();
    await save([created(hoard)]);
    const { error } = await send(deletingRooms(stale, ['well']));
    expect(JSON.stringify(error)).toContain('Dry well still holds A purse');
  });

  it('brings back a room that another tab has deleted', async () => {
    await save(deletingRooms(await keep(), ['well']));
    await save([created(hoard)]);
    expect((await keep()).room('well').name).toBe('Dry well');
  });
});
