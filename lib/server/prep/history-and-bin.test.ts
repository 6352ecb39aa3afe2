import { beforeEach, describe, expect, it } from 'vitest';
import * as binRoute from '@/app/api/campaigns/[campaignId]/prep/bin/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as versionsRoute from '@/app/api/campaigns/[campaignId]/prep/versions/route';
import { mergeChange } from '@/lib/prep/merging/merge-change';
import { restoring } from '@/lib/prep/recovery/bin';
import { db } from '../database/database';
import { useTestDatabase } from '../testing';
import { openCampaign } from '../testing/campaign';

useTestDatabase();

let tab;
beforeEach(async () => void (tab = await openCampaign()));

const get = async (route, query = {}, from = tab) => (await from.call(route.GET, { query })).json();
const stored = async (id) => (await get(prepRoute, { ids: id })).versions[0];
const mill = (markdown) => ({ kind: 'canon', id: 'mill', name: 'The mill', markdown });
const BRAM = { kind: 'npc', id: 'bram', name: 'Bram' };

async function history(id) {
  const { versions } = await get(versionsRoute, { id });
  const read = ({ revision }) => get(versionsRoute, { id, revision: String(revision) });
  return (await Promise.all(versions.map(read))).map(({ record }) => record);
}

async function remove(id, ...edited) {
  const saves = [{ id, record: null }, ...edited.map((record) => ({ id: record.id, record }))];
  for (const save of saves) save.baseRevision = (await stored(save.id)).revision;
  return (await tab.call(prepRoute.POST, { body: { saves } })).json();
}

describe('a record’s history', () => {
  it('has each edit of a short record', async () => {
    for (const role of ['miller', 'ferryman', 'spy']) await tab.prepare({ ...BRAM, role });
    expect((await history('bram')).map(({ role }) => role)).toEqual(['miller', 'ferryman']);
  });

  it('passes over the saves of steady typing, but keeps what going back replaces', async () => {
    for (const text of ['A', 'A wheel', 'A wheel turns', 'A']) await tab.prepare(mill(text));
    expect((await history('mill')).map(({ markdown }) => markdown)).toEqual(['A', 'A wheel turns']);
  });

  it('belongs to one campaign', async () => {
    await tab.prepare(BRAM);
    await tab.prepare({ ...BRAM, role: 'spy' });
    expect(await get(versionsRoute, { id: 'bram' }, await openCampaign())).toEqual({
      versions: [],
    });
  });
});

describe('the bin', () => {
  it('puts a record back in its place, keeping what has been written since', async () => {
    await tab.prepare(BRAM, mill('One.\n\n![[bram]]\n\nTwo.\n'));
    const { revision } = await remove('bram', mill('One.\n\nTwo.\n'));
    await tab.prepare(mill('One.\n\nTwo.\n\nThree.\n'));
    expect((await get(binRoute)).entries).toMatchObject([{ revision, records: [BRAM] }]);

    const [npc, page] = restoring(await get(binRoute, { revision: String(revision) }), () => true);
    await tab.prepare(npc.after, mergeChange(page, (await stored('mill')).record).record);
    expect((await stored('mill')).record.markdown).toBe('One.\n\n![[bram]]\n\nTwo.\n\nThree.\n');
    expect((await get(binRoute)).entries).toEqual([]);
  });

  it('erases the words and the history for good, and still tells other tabs of the deletion', async () => {
    await tab.prepare({ ...BRAM, role: 'secret spy' });
    await tab.prepare({ ...BRAM, role: 'secret agent' });
    const { revision } = await remove('bram');
    await tab.call(binRoute.DELETE, { method: 'DELETE', query: { revision: String(revision) } });

    expect((await get(binRoute)).entries).toEqual([]);
    expect(await history('bram')).toEqual([]);
    expect(
      JSON.stringify(await db().prepRecord.findMany({ where: { campaignId: tab.id } })),
    ).not.toContain('secret');
    expect((await get(prepRoute, { since: String(revision - 1) })).versions).toEqual([
      { id: 'bram', revision: revision + 1, record: null },
    ]);
  });

  it('keeps what was in it as a version, if the same id is written afresh', async () => {
    await tab.prepare(mill('First thoughts'));
    await remove('mill');
    await tab.prepare(mill('Second thoughts'));
    expect((await history('mill')).map(({ markdown }) => markdown)).toEqual(['First thoughts']);
  });

  it('keeps a deleted NPC’s public name in a read-aloud that links to them', async () => {
    await tab.prepare(
      { ...BRAM, alias: 'Greycloak' },
      mill('> [!read-aloud]\n> You see [[bram]] wave.\n\n^box'),
    );
    await remove('bram');
    await tab.screen({
      type: 'show',
      subject: { kind: 'readAloud', pageId: 'mill', blockId: 'box' },
    });
    expect((await tab.reload()).scene.paragraphs).toEqual(['You see Greycloak wave.']);
    expect((await stored('bram')).wasCalled).toEqual({ name: 'Bram', alias: 'Greycloak' });
  });

  it('never erases a record that is in use', async () => {
    await tab.prepare(BRAM);
    const { revision } = await stored('bram');
    await tab.call(binRoute.DELETE, { method: 'DELETE', query: { revision: String(revision) } });
    const row = await db().prepRecord.findFirst({ where: { campaignId: tab.id, id: 'bram' } });
    expect(row.body).toContain('Bram');
  });
});
