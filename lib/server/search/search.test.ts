import { beforeEach, expect, it } from 'vitest';
import { GET } from '@/app/api/campaigns/[campaignId]/search/route';
import { keepRecords } from '@/lib/places/testing/keep';
import { useTestDatabase } from '../testing';
import { openCampaign } from '../testing/campaign';

useTestDatabase();

let tab;
const search = async (q, from = tab) =>
  (await (await from.call(GET, { query: { q } })).json()).hits;
const ORLA = { kind: 'npc', id: 'orla', name: 'Órla Venn', wants: 'her quillbook back' };

beforeEach(async () => {
  tab = await openCampaign();
  const markdown = 'Tar.\n\n> [!read-aloud] Quay\n> You see [[orla]] drop a quillbook.\n\n^box';
  await tab.prepare(ORLA, { kind: 'canon', id: 'quay', name: 'Gullhaven', markdown });
});

it('finds a record by the start of its name, whatever the accents', async () => {
  expect((await search('orla ve'))[0]).toMatchObject({
    id: 'orla',
    path: '/npcs/orla',
    excerpt: '',
  });
});

it('finds records by their text, and quotes it as the GM reads it', async () => {
  const excerpts = Object.fromEntries(
    (await search('quillb')).map(({ id, excerpt }) => [id, excerpt]),
  );
  expect(excerpts).toEqual({ orla: 'her quillbook back', quay: '…Órla Venn drop a quillbook.' });
});

it('follows edits, and keeps to its own campaign', async () => {
  await search('quillbook');
  await tab.prepare({ ...ORLA, wants: 'a zither' });
  expect((await search('quillbook')).map(({ id }) => id)).toEqual(['quay']);
  expect((await search('zither')).map(({ id }) => id)).toEqual(['orla']);
  expect(await search('zither', await openCampaign())).toEqual([]);
});

it('finds spells, rules and creatures by name or by text', async () => {
  expect((await search('fireball'))[0].entry).toMatchObject({
    name: 'Fireball',
    line: expect.stringContaining('Level 3 evocation'),
  });
  expect((await search('arrow slit')).map(({ title }) => title)).toContain('Cover');
  expect((await search('nimble escape')).map(({ id }) => id)).toContain('goblin');
});

it('looks in the campaign’s own rule set', async () => {
  const other = await openCampaign({ name: 'Town', ruleSet: 'oddwater' });
  expect((await search('ember lash', other))[0]).toMatchObject({
    title: 'Ember Lash',
    hint: 'Spell',
  });
  expect(await search('fireball', other)).toEqual([]);
});

it.each(['', '   ', '((*', '\\'])('finds nothing for %j', async (text) => {
  expect(await search(text)).toEqual([]);
});

it('does not find words that the GM has cut from a recap’s draft', async () => {
  const words = { markdown: 'They met a zither.', drafted: 'They met a sackbut.' };
  await tab.prepare({ kind: 'recap', id: 'recap-one', sessionId: 'one', ...words });
  expect((await search('zither')).map(({ id }) => id)).toEqual(['recap-one']);
  expect(await search('sackbut')).toEqual([]);
});

it('finds a room by its key, name or text, and never by its doors or its outline', async () => {
  const written = (record) =>
    record.id === 'barracks' ? { ...record, markdown: 'A zither.' } : record;
  await tab.prepare(...keepRecords().map(written));
  for (const query of ['room 3', '3. barr', 'barracks', 'zither']) {
    expect((await search(query))[0]).toMatchObject({
      title: '3. Barracks',
      hint: 'Room · Rook Keep',
      path: '/places/keep?room=barracks',
    });
  }
  for (const query of ['door', 'stuck', 'plain', 'false', '17', 'foes']) {
    expect((await search(query)).filter(({ type }) => type === 'record')).toEqual([]);
  }
});
