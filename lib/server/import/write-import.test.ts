import { expect, test } from 'vitest';
import * as importsRoute from '@/app/api/campaigns/[campaignId]/imports/route';
import * as wholeRoute from '@/app/api/campaigns/[campaignId]/prep/whole/route';
import { arrivalOf } from '@/lib/client/import/requests';
import { SHEET } from '@/lib/rulesets/fifth/testing';
import { useTestDatabase } from '../testing';
import { openCampaign, readyCampaign } from '../testing/campaign';

useTestDatabase();

const npc = (id, role = '') => ({ kind: 'npc', id, name: `Mr ${id}`, role });
const hero = (name, xp?) => ({ name, sheet: SHEET, xp });
const prepOf = async (tab) => (await tab.call(wholeRoute.GET)).json();
const npcsOf = async (tab) => (await prepOf(tab)).records.filter(({ kind }) => kind === 'npc');

async function post(tab, body) {
  const response = await tab.call(importsRoute.POST, {
    body: { id: 'import001', revision: 0, ...body },
  });
  return { status: response.status, ...(await response.json()) };
}

test('records and heroes arrive together, and a retry writes nothing', async () => {
  const tab = await openCampaign();
  const body = { records: [npc('a'), npc('b')], heroes: [hero('Ada', 950), hero('Bo', 20)] };
  const first = await post(tab, body);
  await tab.restart();
  expect(first).toMatchObject({ status: 200, heroIds: tab.heroIds });
  expect(tab.xp).toEqual([950, 20]);
  expect((await npcsOf(tab)).map(({ id }) => id)).toEqual(['a', 'b']);

  const rows = await tab.everyRow();
  expect(await post(tab, body)).toEqual(first);
  expect(await tab.everyRow()).toEqual(rows);
});

test.each([
  ['a bad last hero', { heroes: [hero('Ada', 5), { name: 'Bo', sheet: 7 }] }, /^Bo: /],
  ['a hero twice', { heroes: [hero('Ada'), hero('pim')] }, /pim is in the party already/],
  ['a nameless record', { records: [npc('a'), { ...npc('b'), name: '' }] }, /^Record 2: /],
  [
    'a bad stat block',
    { records: [{ kind: 'creature', id: 'c', name: 'Eel', block: { ac: 'x' } }] },
    /^Eel: Its stat block/,
  ],
  ['a record twice', { records: [npc('a'), npc('a')] }, /same record twice/],
  ['a NUL', { records: [npc('a', '\0')] }, /NUL/],
  ['a change of kind', { revision: 99, records: [npc('bounty')] }, /change its kind/],
  ['too many records', { records: Array(50_001).fill(0) }, /50,000 records/],
])('with %s nothing is written, and play goes on', async (_, body, cause) => {
  const tab = await readyCampaign();
  const rows = await tab.everyRow();
  const reply = await post(tab, { records: [npc('a')], heroes: [hero('Ada')], ...body });
  expect(reply.error).toMatch(cause);
  expect(await tab.everyRow()).toEqual(rows);
  await tab.startAmbush();
  await tab.reload();
  expect(tab.state.party.heroes.map(({ name }) => name)).toEqual(['Pim', 'Isolde']);
});

test('a body past the limit is refused by name', async () => {
  const tab = await openCampaign();
  const headers = { 'content-length': String(101 * 1024 * 1024) };
  const response = await tab.call(importsRoute.POST, { body: {}, headers });
  expect(await response.json()).toEqual({ error: 'An import can be at most 100 MB.' });
});

test('what changed after the preview is never written over', async () => {
  const tab = await openCampaign();
  const { revision } = await prepOf(tab);
  await tab.prepare(npc('a', 'Mine'));
  expect(await post(tab, { revision, records: [npc('b'), npc('a', 'Theirs')] })).toEqual({
    status: 409,
    error: 'Mr a has been changed since.',
  });
  expect(await npcsOf(tab)).toMatchObject([{ role: 'Mine' }]);
});

test('taking back restores what was replaced, and the import can be made again', async () => {
  const tab = await readyCampaign();
  await tab.prepare(npc('a', 'Mine'));
  const before = await prepOf(tab);
  const body = { records: [npc('a', 'Theirs'), npc('b')], heroes: [hero('Ada', 300)] };
  const reply = await post(tab, { ...body, revision: before.revision });
  const prep = new Map(before.records.map((record) => [record.id, record]));
  const { takingBack } = arrivalOf({ prep }, [{ records: body.records }], reply);

  expect(await post(tab, { id: 'import002', ...takingBack })).toMatchObject({ status: 200 });
  const after = await prepOf(tab);
  expect(after.records).toEqual(before.records);
  expect((await tab.reload()).heroIds).toHaveLength(2);

  expect(await post(tab, { ...body, id: 'import003', revision: after.revision })).toMatchObject({
    status: 200,
  });
  expect((await prepOf(tab)).records).toHaveLength(before.records.length + 1);
});
