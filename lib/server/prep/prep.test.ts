import { beforeEach, describe, expect, it } from 'vitest';
import { GET, POST } from '@/app/api/campaigns/[campaignId]/prep/route';
import { POST as createCampaign } from '@/app/api/campaigns/route';
import { recordSchema } from '@/lib/prep/records';
import { newSession } from '@/lib/prep/templates';
import { db } from '../database/database';
import { callRoute, makeGm, useTestDatabase } from '../testing';
import { MAX_CACHED_CAMPAIGNS, prepIndex } from './prep-index';
import { saveRecords } from './save-records';

useTestDatabase();

let gm, campaignId;

beforeEach(async () => {
  gm = await makeGm();
  const body = { name: 'Mill', ruleSet: 'fifth' };
  campaignId = (await (await callRoute(createCampaign, gm, { body })).json()).id;
});

async function call(route, options, as = gm) {
  const response = await callRoute(route, as, { params: { campaignId }, ...options });
  return { status: response.status, ...(await response.json()) };
}

const make = (kind, id, fields) => recordSchema.parse({ kind, id, name: id, ...fields });
const put = (record, baseRevision = null) => ({ id: record.id, baseRevision, record });
const save = (...saves) => call(POST, { body: { saves } });
const read = async (query) => (await call(GET, { query })).versions;
const stored = async (id) => (await read({ ids: id }))[0].record;
const campaign = () => db().campaign.findUniqueOrThrow({ where: { id: campaignId } });
const BRAM = make('npc', 'bram');

describe('saving prep', () => {
  it('is safe to retry', async () => {
    const first = await save(put(BRAM));
    expect(await save(put(BRAM))).toEqual(first);
    const removal = { id: 'bram', baseRevision: first.revision, record: null };
    const second = await save(removal);
    expect(await save(removal)).toEqual(second);
    expect((await campaign()).prepRevision).toBe(first.revision + 1);
  });

  it('refuses the whole batch when another tab has a newer version', async () => {
    const { revision } = await save(put(BRAM));
    const theirs = { ...BRAM, role: 'ferryman' };
    await save(put(theirs, revision));
    for (const record of [{ ...BRAM, role: 'smuggler' }, null]) {
      const late = await save(put(make('npc', 'tam')), {
        id: 'bram',
        baseRevision: revision,
        record,
      });
      expect(late).toMatchObject({ status: 409, versions: [{ record: theirs }] });
    }
    expect([await stored('bram'), await stored('tam')]).toEqual([theirs, null]);
  });

  it('lets only one of two simultaneous saves through', async () => {
    const { revision } = await save(put(BRAM));
    const both = await Promise.all(
      ['a', 'b'].map((role) => save(put({ ...BRAM, role }, revision))),
    );
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('keeps a deleted record’s text, and restores it when it is saved again', async () => {
    const made = await save(put(BRAM));
    const gone = await save({ id: 'bram', baseRevision: made.revision, record: null });
    expect(await read({ kind: 'npc' })).toEqual([]);
    const row = await db().prepRecord.findFirst({ where: { campaignId, id: 'bram' } });
    expect(row.body).toContain('bram');
    await save(put(BRAM, gone.revision));
    expect(await stored('bram')).toEqual(BRAM);
  });

  const page = (markdown) => ({
    kind: 'page',
    id: 'p',
    role: 'one-sheet',
    sessionId: 's',
    markdown,
  });

  it.each([
    ['change its kind', (revision) => [put(make('scene', 'bram'), revision)]],
    ['change its id', () => [{ ...put(BRAM), id: 'other' }]],
    ['same record twice', () => [put(BRAM), put(BRAM)]],
    ['Give it a name', (revision) => [put({ ...BRAM, name: ' ' }, revision)]],
    ['64 deep', () => [put(page('>'.repeat(65)))]],
    ['1 MB', () => [put(page('é'.repeat(500_001)))]],
    ['uploading it', () => [put(make('image', 'map', { width: 1, height: 1 }))]],
  ])('refuses bad input, saying "%s"', async (words, saves) => {
    const { revision } = await save(put(BRAM));
    expect(await save(...saves(revision))).toEqual({
      status: 400,
      error: expect.stringContaining(words),
    });
    expect((await campaign()).prepRevision).toBe(revision);
  });

  it('saves an image’s record with its pixels', async () => {
    const image = make('image', 'map', { width: 1, height: 1 });
    const data = { campaignId, id: 'map', mediaType: 'image/webp', bytes: new Uint8Array(1) };
    await saveRecords(campaignId, [put(image)], (tx) => tx.image.create({ data }));
    expect(await stored('map')).toEqual(image);
  });

  it('is closed to another GM', async () => {
    const other = await makeGm();
    expect((await call(GET, { query: { kind: 'npc' } }, other)).status).toBe(404);
    expect((await call(POST, { body: { saves: [put(BRAM)] } }, other)).status).toBe(404);
  });
});

describe('reading prep', () => {
  it('gives a session what its pages use, and nothing else', async () => {
    const ids = ['night', 'sheet', 'read'];
    const [session, sheet, prepRead] = newSession({
      number: 2,
      name: 'Two',
      newId: () => ids.shift(),
    });
    const records = [
      session,
      { ...sheet, markdown: '## Numbers\n\n![[plank]]' },
      { ...prepRead, markdown: 'Ask [[bram|him]].' },
      make('check', 'plank', { rewardId: 'purse' }),
      make('reward', 'purse'),
      BRAM,
    ];
    await save(...[...records, make('npc', 'elsewhere')].map((record) => put(record)));
    const given = (await read({ session: 'night' })).map(({ id }) => id);
    expect(given.sort()).toEqual(records.map(({ id }) => id).sort());
  });

  it('gives the changes since a revision, deletions included', async () => {
    const { revision } = await save(put(BRAM), put(make('npc', 'tam')));
    await save({ id: 'bram', baseRevision: revision, record: null });
    expect(await read({ since: `${revision}` })).toEqual([
      { id: 'bram', revision: revision + 1, record: null, wasCalled: { name: 'bram', alias: '' } },
    ]);
  });

  it('refuses a request that names nothing', async () => {
    expect(await call(GET, {})).toEqual({ status: 400, error: expect.stringContaining('Ask for') });
  });
});

describe('prepIndex', () => {
  it('reads only what has changed, and leaves earlier indexes as they were', async () => {
    await save(put(BRAM));
    const before = await prepIndex(await campaign());
    expect(await prepIndex(await campaign())).toBe(before);
    await save(put(make('npc', 'tam')));
    const after = await prepIndex(await campaign());
    expect(after.get('bram')).toBe(before.get('bram'));
    expect([before.has('tam'), after.has('tam')]).toEqual([false, true]);
  });

  it('forgets the campaigns used least lately', async () => {
    const before = await prepIndex(await campaign());
    for (let n = 0; n < MAX_CACHED_CAMPAIGNS; n += 1)
      await prepIndex({ id: `c${n}`, prepRevision: 0 });
    const after = await prepIndex(await campaign());
    expect(after).not.toBe(before);
    expect(after).toEqual(before);
  });
});
