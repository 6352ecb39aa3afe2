import { expect, test } from 'vitest';
import { plainText } from '@/lib/engine/events';
import { useTestDatabase } from '../testing';
import { openCampaign, readyCampaign, UNDO } from '../testing/campaign';
import { listSamples } from '../campaigns/samples';

useTestDatabase();

test('a fight runs from its start to its pay', async () => {
  const tab = await readyCampaign();
  const [pim] = tab.heroIds;
  await tab.startAmbush();
  const { foeIds, fight } = tab;
  expect(foeIds).toHaveLength(3);

  const command = { type: 'act', actorId: foeIds[0], action: 0, targetIds: [pim] };
  await tab.deliver({ ...tab.envelope({ type: 'rules', command }), realDice: true });
  const answer = (answer) =>
    tab.send({ type: 'prompt.answer', promptId: tab.state.now.prompts[0].id, answer });
  await answer(10);
  const { entry } = await answer(6);
  expect(entry.events.map(({ text }) => plainText(text))).toEqual(['Pim takes 6 slashing']);
  expect(tab.state.party.heroes[0].vitals.hp).toBe(14);

  expect(tab.update.undo.label).toBe("Goblin A's Scimitar");
  await tab.send(UNDO);
  expect(tab.state.party.heroes[0].vitals.hp).toBe(20);

  await tab.send(
    { type: 'actor.damage', targetIds: foeIds, amount: '7 fire' },
    { type: 'fight.end' },
    { type: 'fight.pay', fightId: fight.id, show: true },
  );
  expect(tab.xp).toEqual([75, 75]);
  expect(tab.scene).toEqual({
    kind: 'reward',
    gains: [
      { name: 'Pim', amounts: ['75 XP'] },
      { name: 'Isolde', amounts: ['75 XP'] },
    ],
  });

  const { state } = tab;
  expect((await tab.restart()).state).toEqual(state);
});

test.each(listSamples())('the sample $name opens with its party on the screen', async ({ id }) => {
  const tab = await openCampaign({ sample: id });
  expect(tab.scene.heroes.map(({ name }) => name)).toEqual(
    tab.state.party.heroes.map(({ name }) => name),
  );
  expect(tab.scene.heroes.length).toBeGreaterThan(0);
});
