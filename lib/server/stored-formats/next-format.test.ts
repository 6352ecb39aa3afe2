// A rehearsal of the next release: the present fixtures, opened by a format that is one newer.
import { expect, test, vi } from 'vitest';
import { readCampaignFolder } from '@/lib/formats/campaign-folder';
import { unpackCampaign } from '@/lib/formats/campaign-folder/read-campaign-zip';
import { finish } from '@/lib/formats/steps';
import { readContents } from '../campaigns/read-contents';
import { db } from '../database/database';
import { findScreen } from '../screen/find-screen';
import { everyFixture } from './testing/fixture-folder';
import { useFixture } from './testing/open-fixture';
import { storedThings } from './testing/stored-things';

const handed = vi.hoisted(() => []);

/** It notes what it is handed, and makes one change that shows. */
vi.mock('@/lib/formats/upgrades', async (original) => {
  const upgradeOf = (kind) => (old) => {
    handed.push(kind);
    if (kind === 'clock') return { minutes: old.minutes + 1 };
    return kind === 'record' && old.kind === 'reward' ? { ...old, name: `${old.name}!` } : old;
  };
  const next = new Proxy({}, { get: (_, kind) => upgradeOf(kind) });
  return { UPGRADES: [...(await original()).UPGRADES, next] };
});

const fixture = everyFixture().at(-1);
useFixture(fixture);

async function kindsHandedBy(read) {
  handed.length = 0;
  const result = await read();
  return { result, kinds: handed.filter((kind) => kind !== 'fallout').sort() };
}

test('each stored thing goes through the upgrade of its kind, once', async () => {
  for (const { kind, read } of await storedThings()) {
    expect((await kindsHandedBy(read)).kinds).toEqual(kind === 'view' ? [] : [kind]);
  }
});

test.each(fixture.campaigns.map(({ sample, id }) => [sample, id]))(
  'the export of %s is upgraded as its rows are',
  async (sample, id) => {
    const campaign = await db().campaign.findUnique({ where: { id } });
    const files = finish(unpackCampaign(new Uint8Array(fixture.read(`${sample}.zip`))));
    const rows = await kindsHandedBy(() => readContents(campaign));
    const exported = await kindsHandedBy(() => readCampaignFolder(files));

    // The rows hold void history that no save names, which is read and left out of an export.
    const { history, voidHistory } = exported.result;
    const isHistory = (kind) => kind === 'history';
    const others = ({ kinds }) => kinds.filter((kind) => !isHistory(kind));
    expect(others(exported)).toEqual(others(rows));
    expect(exported.kinds.filter(isHistory)).toHaveLength(history.length + voidHistory.length);

    const byId = ({ records }) => Object.fromEntries(records.map((each) => [each.id, each]));
    expect(byId(exported.result)).toEqual(byId(rows.result));
    expect(exported.result.state.clock).toEqual(rows.result.state.clock);
    expect(exported.result.records.find(({ kind }) => kind === 'reward').name).toMatch(/[^!]!$/);
  },
);

test('a view that the last release left is built again before a player sees it', async () => {
  const [{ id: campaignId, token }] = fixture.campaigns;
  const view = JSON.stringify({ version: fixture.facts.format, data: { inAnOldShape: true } });
  await db().screen.update({ where: { campaignId }, data: { view } });
  expect((await findScreen(token)).snapshot.view).toMatchObject({ scene: { kind: 'fight' } });
});
