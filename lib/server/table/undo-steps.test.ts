import { expect, test } from 'vitest';
import { plainText } from '@/lib/engine/events';
import { session } from '@/lib/engine/testing';
import { useTestDatabase } from '../testing';
import { GRANT, promptedCampaign, readyCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

test('an answer after something else is a step of its own', async () => {
  const { tab, fail } = await promptedCampaign();
  await tab.send(GRANT, fail, UNDO);
  expect([tab.purse, tab.state.now.prompts.length]).toEqual([1000, 1]);
});

test('an answer joins its step again once what came between is undone, and drops that', async () => {
  const { tab, before, fail } = await promptedCampaign();
  await tab.send(GRANT, UNDO, fail);
  expect(tab.update.redo).toBeNull();
  await tab.send(UNDO);
  expect(tab.state).toEqual(before);
});

test('undo and redo survive a restart, name their step, and roll nothing again', async () => {
  const tab = await readyCampaign();
  await tab.send({ type: 'fight.start', plannedId: 'ambush' });
  await tab.send({ type: 'fight.move', id: tab.fight.order[0].id, beforeId: null });
  const { state } = tab;
  await tab.send({ type: 'fight.end' });

  await (await tab.restart()).send(UNDO);
  expect(tab.state).toEqual(state);
  expect(Object.values(tab.update.frozen)).toMatchObject([{ name: 'Goblin' }]);
  const { entry } = await tab.send(UNDO, UNDO);
  expect(plainText(entry.events[0].text)).toBe('Undone: starting Ambush');
  expect(entry.events[0].restores).toBe(true);

  await tab.restart();
  expect(tab.update).toMatchObject({
    undo: { label: 'adding Isolde' },
    redo: { label: 'starting Ambush' },
  });
  await tab.send(REDO, REDO);
  expect(tab.state).toEqual(state);
});

test('a loose roll is no step, and leaves redo alone', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, UNDO, { type: 'dice.roll', notation: 'd20' });
  expect(tab.update).toMatchObject({
    undo: { label: 'adding Isolde' },
    redo: { label: 'granting Bounty' },
  });
});

test("starting a session drops the steps from before the previous one's start", async () => {
  const tab = await readyCampaign();
  await tab.prepare(session(1), session(2));
  await tab.send({ type: 'session.start', sessionId: 'night-1' }, GRANT);
  await tab.send({ type: 'session.start', sessionId: 'night-2' });

  const undone = [];
  while (tab.update.undo) {
    undone.push(tab.update.undo.label);
    await tab.send(UNDO);
  }
  expect(undone).toEqual(['starting session 2', 'granting Bounty', 'starting session 1']);
  expect(await tab.refusal(UNDO)).toBe('There is nothing to undo.');
  expect((await tab.restart()).update.entries).toHaveLength(8);
});
