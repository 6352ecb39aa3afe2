import { expect, test } from 'vitest';
import { WANDERERS } from '@/lib/engine/delve/testing/delving';
import { keepRecords } from '@/lib/places/testing/keep';
import { useTestDatabase } from '../testing';
import { readyCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

const TURN = { type: 'clock.pass', span: 'turn' } as const;

/** Something comes on every second turn, whatever the die shows. */
async function inTheKeep() {
  const tab = await readyCampaign();
  const odds = { wanderingId: 'wanderers', checkEvery: 2, encounterIn6: 6 };
  const records = keepRecords().map((each) => (each.id === 'halls' ? { ...each, ...odds } : each));
  const goblins = [{ id: 'l', creatureId: 'goblin', count: '2d4' }];
  const rows = [{ id: 'r', from: 1, to: 4, creatures: goblins }];
  await tab.prepare({ ...WANDERERS, rows }, ...records);
  await tab.send(
    { type: 'room.enter', roomId: 'gate' },
    { type: 'light.new', name: 'Torch' },
    TURN,
  );
  return tab;
}

test('undoing a turn restores the torch, the patrols and the clock together', async () => {
  const tab = await inTheKeep();
  const before = tab.state;
  await tab.send(TURN);
  const after = tab.state;
  expect(after.delve.lights[0].turnsLeft).toBe(4);
  expect(after.delve.encounter.meeting).not.toBeNull();
  expect(after.clock.minutes).toBe(before.clock.minutes + 10);
  expect(after.sites[0].groups).not.toEqual(before.sites[0].groups);

  await tab.restart();
  await tab.send(UNDO);
  expect(tab.state).toEqual(before);
  await tab.send(REDO);
  expect(tab.state).toEqual(after);
});

test('undoing the start of its fight brings the encounter back as it was rolled', async () => {
  const tab = await inTheKeep();
  await tab.send(TURN);
  const met = tab.state;
  await tab.send({ type: 'encounter.fight' });
  expect(tab.state.delve.encounter).toBeNull();
  await tab.send(UNDO);
  expect(tab.state).toEqual(met);
});
