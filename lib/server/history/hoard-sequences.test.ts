// Orders in which a hoard could be paid twice, or be gone from its room and not in the ledger.
import { expect, test } from 'vitest';
import { rowsOfKind } from '@/lib/engine/history';
import { stateOfSite } from '@/lib/engine/state/table-state';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { keepRecords } from '@/lib/places/testing/keep';
import { useTestDatabase } from '../testing';
import { openCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

const HOARD = { kind: 'hoard', id: 'tithes', siteId: 'keep', roomId: 'vault', name: 'Tithes' };
const MARKS = { type: 'coins', name: 'gold Marks', count: 30, worth: 30 };
const TAKE = { type: 'hoard.take', siteId: 'keep', hoardId: 'tithes' };
const RESET = { type: 'site.reset', siteId: 'keep' };

async function withHoard(lines = [MARKS], ruleSet = 'fifth') {
  const tab = await openCampaign({ name: 'Rooks', ruleSet });
  await tab.prepare(...keepRecords(), { ...HOARD, lines });
  return tab;
}

async function reversingNewest(tab) {
  const { id, topic } = rowsOfKind(await tab.liveRows(), 'receipt').at(-1);
  return { type: 'ledger.reverse', receiptId: id, topic };
}

async function expectTaken(tab, isTaken) {
  await tab.restart();
  expect(stateOfSite(tab.state, 'keep').hoardsTaken).toEqual(isTaken ? ['tithes'] : []);
  expect(tab.purse).toBe(isTaken ? 3000 : 0);
  expectSoundTable(tab.state, await tab.liveRows());
  if (isTaken) expect(await tab.refusal(TAKE)).toMatch(/has been taken already/);
}

test('take, undo, redo, undo, take', async () => {
  const tab = await withHoard();
  await tab.send(TAKE, UNDO);
  await expectTaken(tab, false);
  await tab.send(REDO);
  await expectTaken(tab, true);
  await tab.send(UNDO, TAKE);
  await expectTaken(tab, true);
});

test('take, reverse, reverse the reversal', async () => {
  const tab = await withHoard();
  await tab.send(TAKE);
  await tab.send(await reversingNewest(tab));
  await expectTaken(tab, false);
  await tab.send(await reversingNewest(tab));
  await expectTaken(tab, true);
});

test('take, reverse, take, reverse the reversal', async () => {
  const tab = await withHoard();
  await tab.send(TAKE);
  await tab.send(await reversingNewest(tab));
  const payAgain = await reversingNewest(tab);
  await tab.send(TAKE);
  expect(await tab.refusal(payAgain)).toBe(
    'That hoard has been taken again since. It cannot pay twice.',
  );
  await expectTaken(tab, true);
});

test('save, take, save, load each', async () => {
  const tab = await withHoard();
  const before = await tab.save('1');
  await tab.send(TAKE);
  const after = await tab.save();
  await tab.send(before);
  await expectTaken(tab, false);
  await tab.send(TAKE, after);
  await expectTaken(tab, true);
});

test('take, reset, reverse, take', async () => {
  const tab = await withHoard();
  await tab.send({ type: 'room.enter', roomId: 'vault' }, TAKE, RESET);
  expect(stateOfSite(tab.state, 'keep').revealed).toEqual([]);
  await expectTaken(tab, true);
  await tab.send(await reversingNewest(tab));
  await expectTaken(tab, false);
  await tab.send(TAKE);
  await expectTaken(tab, true);
});

test('players are shown the gains, and neither the room nor the hoard', async () => {
  const tab = await withHoard([MARKS, { type: 'gems', name: 'Garnet', count: 2, worth: 100 }]);
  await tab.send({ ...TAKE, show: true });
  expect(tab.scene).toEqual({
    kind: 'reward',
    gains: [{ name: 'The party', amounts: ['30 gp', '2 × Garnet (50 gp)'] }],
  });
});

test('under Oddwater it pays its worth in gold, unscaled, to the Company', async () => {
  const tab = await withHoard([MARKS], 'oddwater');
  const before = tab.purse;
  await tab.send(TAKE);
  expect(tab.purse - before).toBe(30);
});

test('more coin than one entry holds is refused', async () => {
  const tab = await withHoard(Array(11).fill({ ...MARKS, worth: 1e9 }));
  expect(await tab.refusal(TAKE)).toBe(
    'One entry in the ledger cannot hold 11,000,000,000 gp in coin. Split "Tithes" in two.',
  );
  await expectTaken(tab, false);
});
