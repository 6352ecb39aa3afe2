// SQLite makes transactions take turns. On PostgreSQL only their locks do.
import { expect, test } from 'vitest';
import { envelopeSchema } from '@/lib/formats/table-update';
import { deleteCampaign } from '../campaigns/delete-campaign';
import { patchSettings } from '../campaigns/patch-settings';
import { renameCampaign } from '../campaigns/rename-campaign';
import { actOnScreen } from '../screen/act-on-screen';
import { backdropOf } from '../table/backdrop';
import { commit, runCommand } from '../table/run-command';
import { useTestDatabase } from '../testing';
import { GRANT, readyCampaign } from '../testing/campaign';
import { db, transaction } from './database';

useTestDatabase();

const rowOf = ({ id }) => db().campaign.findUniqueOrThrow({ where: { id } });
const statusesOf = async (answers) =>
  (await Promise.all(answers)).map(({ status }) => status).sort();

test('of many commands made on one revision, one is done', async () => {
  const tab = await readyCampaign();
  const rush = Array.from({ length: 12 }, () => tab.post(tab.envelope(GRANT)));
  expect(await statusesOf(rush)).toEqual([200, ...Array(11).fill(409)]);
  expect((await tab.reload()).purse).toBe(1000);
});

test('a command that is retried while it is still running is done once', async () => {
  const tab = await readyCampaign();
  const envelope = tab.envelope(GRANT);
  const rush = Array.from({ length: 12 }, () => tab.post(envelope));
  expect(await statusesOf(rush)).toEqual(Array(12).fill(200));
  expect(await tab.reload()).toMatchObject({ purse: 1000, revision: envelope.revision + 1 });
});

test('settings that are changed at once are all kept', async () => {
  const tab = await readyCampaign();
  const campaign = await rowOf(tab);
  await Promise.all([
    patchSettings(campaign, { foeHealth: 'none' }),
    patchSettings(campaign, { levelCap: 9 }),
  ]);
  const { settings } = await patchSettings(campaign, {});
  expect(settings).toMatchObject({ foeHealth: 'none', levelCap: 9 });
});

test('a command that waited while a setting was saved does not show what that hid', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  await patchSettings(await rowOf(tab), { foeHealth: 'exact' });
  const asAuthorised = await rowOf(tab);
  await patchSettings(asAuthorised, { foeHealth: 'none' });
  await renameCampaign(asAuthorised, 'The Mere');
  const { view } = (await tab.reload()).update.screen;

  const roll = tab.envelope({ type: 'dice.roll', notation: 'd20' });
  const { update } = await runCommand(asAuthorised, envelopeSchema.parse(roll));
  expect(update.screen.view).toEqual(view);
});

test('nor what was taken out of the prep meanwhile', async () => {
  const tab = await readyCampaign();
  const npc = { kind: 'npc', id: 'spy', name: 'Vesna Kord' };
  await tab.prepare(npc);
  const asAuthorised = await rowOf(tab);
  await actOnScreen(asAuthorised, { type: 'show', subject: { kind: 'npc', npcId: 'spy' } });

  // The save lands after the command has read the prep, and before it takes the table's lock.
  const backdrop = await backdropOf(asAuthorised);
  await tab.prepare({ ...npc, alias: 'A pedlar' });
  const envelope = envelopeSchema.parse(tab.envelope(GRANT));
  const { reply } = await transaction((tx) => commit(tx, backdrop, envelope));
  expect(JSON.stringify(reply.update.screen.view)).toContain('A pedlar');
  expect(JSON.stringify(reply.update.screen.view)).not.toContain('Vesna');
});

test('a campaign can be deleted in the middle of play', async () => {
  for (let round = 0; round < 10; round++) {
    const tab = await readyCampaign();
    const damage = { type: 'actor.damage', targetIds: tab.heroIds, amount: '1' };
    const [answer] = await Promise.all([tab.post(tab.envelope(damage)), deleteCampaign(tab.id)]);
    expect([200, 404]).toContain(answer.status);
    expect(await tab.everyRow()).toBeNull();
  }
});
