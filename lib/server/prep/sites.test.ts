import { beforeEach, describe, expect, it } from 'vitest';
import * as binRoute from '@/app/api/campaigns/[campaignId]/prep/bin/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as versionsRoute from '@/app/api/campaigns/[campaignId]/prep/versions/route';
import { deletingRooms, newRoom } from '@/lib/places/edits/room-edits';
import { addingLevel, deletingLevel, deletingSite } from '@/lib/places/edits/site-edits';
import { findSite } from '@/lib/places/site';
import { keepRecords } from '@/lib/places/testing/keep';
import { wayIdOf } from '@/lib/places/way-id';
import { restoring } from '@/lib/prep/bin';
import { changed, created } from '@/lib/prep/change';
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

const restorationOf = async ({ revision }) =>
  restoring(await get(binRoute, { revision: String(revision) }), () => true);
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
      'The vaults still holds Ossuary, so it was not deleted.',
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
