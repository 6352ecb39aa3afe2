import { expect, test } from 'vitest';
import * as creatureRoute from '@/app/api/campaigns/[campaignId]/creatures/[creatureId]/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import { useTestDatabase } from '../testing';
import { AMBUSH, openCampaign, readyCampaign } from '../testing/campaign';

useTestDatabase();

const WICKLING = {
  kind: 'creature',
  id: 'own',
  name: 'Wickling',
  baseId: 'goblin',
  fiction: 'A child of candle ends.',
  tweaks: [{ label: 'Waxen', figure: 'hp', value: 12 }],
};
const ambushOf = (...roster) => ({ ...AMBUSH, roster });
const WICKLINGS = { id: 'goblins', creatureId: 'own', count: '2' };

const read = (tab, creatureId) =>
  tab.call(creatureRoute.GET, { params: { campaignId: tab.id, creatureId } });
const foesOf = (tab) => tab.fight.combatants.filter(({ kind }) => kind === 'creature');

async function remove(tab, id) {
  const { versions } = await (await tab.call(prepRoute.GET, { query: { ids: id } })).json();
  const saves = [{ id, baseRevision: versions[0].revision, record: null }];
  expect((await tab.call(prepRoute.POST, { body: { saves } })).status).toBe(200);
}

test('a reskin is served renamed and tweaked, to its own campaign alone', async () => {
  const tab = await openCampaign();
  await tab.prepare(WICKLING);
  const block = await (await read(tab, 'own')).json();
  expect(block).toMatchObject({ id: 'own', name: 'Wickling', hp: 12, ac: 15 });
  expect(block.traits[0].text).toMatch(/^The Wickling can take the Disengage/);
  expect((await read(await openCampaign(), 'own')).status).toBe(404);
});

test('a bad tweak is refused, and nothing is saved', async () => {
  const tab = await openCampaign();
  const record = { ...WICKLING, tweaks: [{ label: 'Waxen', figure: 'ac', value: 'high' }] };
  const saves = [{ id: 'own', baseRevision: null, record }];
  const response = await tab.call(prepRoute.POST, { body: { saves } });
  expect(await response.text()).toContain('Waxen: AC is a whole number from 0 to 99.');
  expect((await read(tab, 'own')).status).toBe(404);
});

test('players see the new name, and nothing of what it is underneath', async () => {
  const tab = await readyCampaign();
  await tab.prepare({ ...WICKLING, baseId: 'vampire' }, ambushOf(WICKLINGS));
  await tab.startAmbush();
  const seen = [tab.update.screen.view];
  const [actorId] = tab.foeIds;
  const { actions } = await (await read(tab, 'own')).json();
  const action = actions.findIndex(({ name }) => name.startsWith('Bite'));
  for (const command of [
    { type: 'rules', command: { type: 'act', actorId, action, targetIds: [tab.heroIds[0]] } },
    { type: 'fight.next' },
    { type: 'fight.add', creature: 'own' },
    { type: 'actor.damage', targetIds: [actorId], amount: '99' },
  ]) {
    await tab.send(command);
    seen.push(tab.update.screen.view);
  }
  expect(JSON.stringify(seen)).toContain('Wickling');
  expect(JSON.stringify(seen)).not.toMatch(/vampire|undead|candle|waxen|"own"/i);
});

test('editing or deleting a reskin does not reach a running fight', async () => {
  const tab = await readyCampaign();
  await tab.prepare(WICKLING, ambushOf(WICKLINGS));
  await tab.startAmbush();
  const { fight, foeIds } = tab;
  expect(foesOf(tab).map(({ maxHp }) => maxHp)).toEqual([12, 12]);

  await tab.prepare({ ...WICKLING, name: 'Ogre', baseId: 'ogre' });
  await remove(tab, 'own');
  expect((await tab.restart()).fight).toEqual(fight);
  await tab.send(
    { type: 'actor.damage', targetIds: foeIds, amount: '12' },
    { type: 'fight.pay', fightId: fight.id },
  );
  expect(tab.xp).toEqual([50, 50]);
});

test('a fight starts without a deleted reskin, and a line renames what it fields', async () => {
  const tab = await readyCampaign();
  const sneak = { id: 'sneak', creatureId: 'goblin', name: 'Sneak' };
  await tab.prepare(WICKLING, ambushOf(WICKLINGS, sneak));
  await remove(tab, 'own');
  const { entry } = await tab.startAmbush();
  expect(JSON.stringify(entry)).toContain('is no longer in the bestiary, and is left out');
  expect(foesOf(tab).map(({ name }) => name)).toEqual(['Sneak']);
  expect(JSON.stringify(tab.update.frozen)).toContain('The Sneak can take the Disengage');
});

test('an Oddwater reskin rises with the tier from its tweak', async () => {
  const tab = await openCampaign({ name: 'Oddwater', ruleSet: 'oddwater' });
  const tweaks = [{ label: 'Waxen', figure: 'hp', value: 50 }];
  await tab.prepare({ ...WICKLING, baseId: 'giant-spider', tweaks }, ambushOf(WICKLINGS));
  await tab.send({ type: 'fight.start', plannedId: 'ambush', terms: { tier: 'advanced' } });
  expect(foesOf(tab)[0]).toMatchObject({ name: 'Wickling', maxHp: 110 });
});
