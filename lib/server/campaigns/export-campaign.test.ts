import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import { readCampaignFolder } from '@/lib/formats/campaign-folder';
import { campaignOf, hostileCampaign } from '@/lib/formats/campaign-folder/testing/hostile';
import { readZip } from '@/lib/formats/zip/read-zip';
import { keepRecords } from '@/lib/places/testing/keep';
import { SHEET } from '@/lib/rulesets/fifth/testing';
import { db } from '../database/database';
import { listBin } from '../prep/bin';
import { makeGm, useTestDatabase } from '../testing';
import {
  BOUNTY,
  GRANT,
  openCampaign,
  promptedCampaign,
  readyCampaign,
  Tab,
  UNDO,
} from '../testing/campaign';
import * as turns from './take-turns';
import { createCampaign } from './create-campaign';
import { listSamples, readSample } from './samples';
import { exportOf, importAs, roundTrip } from './testing/transfer';

useTestDatabase();

const GRANT_LOOT = { type: 'ledger.gain', name: 'Loot', prize: { coin: 7 } } as const;

async function remove(tab, id) {
  const { versions } = await (await tab.call(prepRoute.GET, { query: { ids: id } })).json();
  const saves = [{ id, baseRevision: versions[0].revision, record: null }];
  expect((await tab.call(prepRoute.POST, { body: { saves } })).status).toBe(200);
}

describe.each(listSamples())('$name', ({ id }) => {
  test('comes back equal, and again after play', async () => {
    const tab = await roundTrip(await openCampaign({ sample: id }));
    const ofKind = (kind) => readSample(id).records.filter((record) => record.kind === kind);
    await tab.send(GRANT_LOOT);
    for (const room of ofKind('room').slice(0, 2)) {
      await tab.send({ type: 'room.enter', roomId: room.id }, { type: 'clock.pass', span: 'turn' });
    }
    const [fight] = ofKind('fight');
    const [group] = ofKind('group');
    await tab.prepare({
      ...(fight ?? { kind: 'fight', name: 'Brawl', roster: group.members }),
      id: 'brawl',
    });
    await tab.send({ type: 'fight.start', plannedId: 'brawl' });
    await tab.send({ type: 'actor.damage', targetIds: tab.foeIds.slice(0, 1), amount: '1' });
    await tab.save();

    const copy = await roundTrip(tab);
    await copy.send({ type: 'actor.damage', targetIds: copy.foeIds, amount: '1' }, UNDO);
    expect(copy.fight).toEqual(tab.fight);
  }, 90_000);
});

describe('an imported campaign plays on', () => {
  test('from a waiting prompt', async () => {
    const { tab, fail } = await promptedCampaign();
    const copy = await roundTrip(tab);
    await copy.send(fail);
    expect(copy.state.now.prompts).toEqual([]);
    expect(copy.state.party.heroes[0].vitals.conditions).toEqual([]);
  });

  test('from a delve', async () => {
    const tab = await readyCampaign();
    await tab.prepare(...keepRecords());
    await tab.send({ type: 'room.enter', roomId: 'gate' }, { type: 'light.new', name: 'Torch' });
    const copy = await roundTrip(tab);
    await copy.send({ type: 'clock.pass', span: 'turn' });
    expect(copy.state.delve.lights[0].turnsLeft).toBe(5);
  });

  test('from a save whose fight and receipt were since undone, and pays once', async () => {
    const tab = await readyCampaign();
    await tab.send(GRANT);
    await tab.startAmbush();
    const load = await tab.save('1', 'Ambushed');
    await tab.send(UNDO, UNDO, GRANT, GRANT_LOOT);

    const copy = await roundTrip(tab);
    expect(copy.purse).toBe(1007);
    await copy.send(load);
    expect([copy.purse, copy.foeIds.length]).toEqual([1000, 3]);
    expect(await copy.attempt(GRANT)).toBe(false);
    await roundTrip(copy);
  });

  test('with its bin, the pictures in it, and earlier versions', async () => {
    const tab = await openCampaign({ sample: 'the-honey-debt' });
    const page = { kind: 'canon', id: 'lore', name: 'Lore' };
    await tab.prepare({ ...page, markdown: 'The first telling. '.repeat(50) }, BOUNTY);
    await tab.prepare({ ...page, markdown: 'Gone.' });
    await remove(tab, readSample('the-honey-debt').images[0].id);
    await remove(tab, 'bounty');
    expect(await db().earlierVersion.count({ where: { campaignId: tab.id } })).toBe(1);

    const copy = await roundTrip(tab);
    const kinds = (await listBin(copy.id)).map(({ records }) => records.map(({ kind }) => kind));
    expect(kinds).toEqual([['reward'], ['image']]);
    await copy.prepare(BOUNTY, { ...page, markdown: 'The second telling. '.repeat(50) });
    await copy.send(GRANT);
  }, 90_000);
});

test('a campaign comes back equal whatever its names and text', async () => {
  const gm = await makeGm();
  const property = fc.asyncProperty(hostileCampaign, async (contents) => {
    const tab = await new Tab(gm, await createCampaign(gm.id, contents)).reload();
    const { name } = contents;
    await tab.attempt({ type: 'hero.add', name: name.slice(0, 40), sheet: SHEET });
    await tab.send({ ...GRANT_LOOT, name });
    await tab.save('1', name.slice(0, 40));
    await roundTrip(tab);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
}, 90_000);

test('an export holds no token, password or account', async () => {
  const tab = await readyCampaign();
  await db().gm.update({ where: { id: tab.gm.id }, data: { passwordHash: 'scrypt$secret' } });
  const { token } = await db().screen.findUnique({ where: { campaignId: tab.id } });
  const text = Buffer.concat([...readZip((await exportOf(tab)).zip).values()]).toString();
  expect(text).toContain('Isolde');
  for (const secret of [token, 'scrypt$', tab.gm.id, tab.gm.name])
    expect(text).not.toContain(secret);
});

test('an export is of one moment, though play and prep go on meanwhile', async () => {
  const gm = await makeGm();
  const scene = (id, note = '0') => ({ kind: 'scene', id, name: id, note });
  const scenes = Array.from({ length: 900 }, (_, index) => scene(`m${index}`));
  const tab = await new Tab(
    gm,
    await createCampaign(gm.id, campaignOf([scene('a'), ...scenes, scene('z')])),
  ).reload();

  let rounds = 0;
  const betweenBatches = vi.spyOn(turns, 'rest').mockImplementation(async () => {
    rounds += 1;
    await tab.prepare(scene('a', `${rounds}`), scene('z', `${rounds}`));
    await tab.send(GRANT_LOOT, GRANT_LOOT, UNDO);
  });
  const exported = await exportOf(tab).finally(() => betweenBatches.mockRestore());
  expect(rounds).toBeGreaterThan(2);
  // Reading checks the balances against the receipts, and the chain against the state.
  const { records, log } = readCampaignFolder(readZip(exported.zip));
  const noteOf = (id) => records.find((record) => record.id === id).note;
  expect(noteOf('a')).toBe(noteOf('z'));
  expect(log.length / 3).toBe(Number(noteOf('a')));
}, 90_000);

test('the GM is told of an export that could not come back, and still gets it', async () => {
  const tab = await openCampaign();
  const [page] = await db().prepRecord.findMany({ where: { campaignId: tab.id, kind: 'page' } });
  await db().prepRecord.deleteMany({ where: { campaignId: tab.id, id: page.id } });
  const { zip, notice } = await exportOf(tab);
  expect(notice).toMatch(/cannot be imported\. Sessions\/The first night\.md: .* does not lead to/);
  expect(readZip(zip).has('Sessions/The first night.md')).toBe(true);
});

test('the GM is told of records that have no Markdown file, and they come back', async () => {
  const tab = await openCampaign();
  await tab.prepare({
    kind: 'canon',
    id: 'lore',
    name: 'Lore',
    markdown: `${'a'.repeat(250_000)}\r`,
  });
  const { zip, notice } = await exportOf(tab);
  expect(notice).toContain('1 record did not fit');
  const { id } = await importAs(tab.gm, zip);
  expect(await db().prepRecord.count({ where: { campaignId: id, id: 'lore' } })).toBe(1);
});
