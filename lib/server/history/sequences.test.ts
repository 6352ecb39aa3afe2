// Orders of granting, undoing, saving and loading in which a reward could be paid twice or lost.
import { expect, test } from 'vitest';
import { rowsOfKind } from '@/lib/engine/history';
import { tallyOf } from '@/lib/engine/ledger/tally';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { SHEET } from '@/lib/rulesets/oddwater/testing';
import { useTestDatabase } from '../testing';
import {
  GRANT,
  openCampaign,
  promptedCampaign,
  readyCampaign,
  REDO,
  UNDO,
} from '../testing/campaign';

useTestDatabase();

const kill = (id) => ({ type: 'actor.damage', targetIds: [id], amount: '7' });
const order = (command) => ({ type: 'rules', command });

async function liveReceipts(tab) {
  return rowsOfKind(await tab.liveRows(), 'receipt');
}

/** As the database has them, after a restart. Each balance must be the sum of the receipts too. */
async function expectLedger(tab, expected: { purse: number; xp: number[]; receipts: string[] }) {
  await tab.restart();
  const receipts = (await liveReceipts(tab)).map(({ body }) => body.name);
  expect({ purse: tab.purse, xp: tab.xp, receipts }).toEqual(expected);
  expectSoundTable(tab.state, await tab.liveRows());
}

function expectUnpaid(tab) {
  return expectLedger(tab, { purse: 0, xp: [0, 0], receipts: [] });
}

async function expectPaidOnce(tab) {
  await expectLedger(tab, { purse: 1000, xp: [50, 50], receipts: ['Bounty'] });
  expect(await tab.refusal(GRANT)).toBe(
    '"Bounty" has been granted already. Its receipt is in the ledger.',
  );
}

test('grant, undo, grant', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, UNDO);
  await expectUnpaid(tab);
  await tab.send(GRANT);
  await expectPaidOnce(tab);
});

test('grant, undo, redo', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT);
  const receipts = await liveReceipts(tab);
  await tab.send(UNDO, REDO);
  expect(await liveReceipts(tab)).toEqual(receipts);
  await expectPaidOnce(tab);
});

test('grant, undo, grant, redo', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, UNDO, GRANT);
  expect(await tab.refusal(REDO)).toBe('There is nothing to redo.');
  await expectPaidOnce(tab);
});

test('grant, new expedition, grant', async () => {
  const cache = { id: 'cache', name: 'Cache', kind: 'discovery', prize: { gold: 30 } };
  const locations = [{ id: 'shore', name: 'Shore', x: 10, y: 10, interactions: [cache] }];
  const setOut = order({ type: 'setOut', bookId: 'islet' });
  const spot = { book: 'islet', location: 'shore', interaction: 'cache' };
  const find = order({ type: 'playOut', spot });

  const tab = await openCampaign({ name: 'Low Water', ruleSet: 'oddwater' });
  await tab.prepare({ kind: 'book', id: 'islet', name: 'The Islet', body: { locations } });
  await tab.send({ type: 'hero.add', name: 'Maud', sheet: SHEET }, setOut, find);
  await expectLedger(tab, { purse: 30, xp: [0], receipts: ['Cache'] });

  // Taking the same run up again pays nothing more.
  await tab.send(order({ type: 'returnToTown' }), order({ type: 'resumeRun', bookId: 'islet' }));
  expect(await tab.attempt(find)).toBe(false);

  await tab.send(order({ type: 'returnToTown' }), setOut, find);
  expect(await tab.attempt(find)).toBe(false);
  await expectLedger(tab, { purse: 60, xp: [0], receipts: ['Cache', 'Cache'] });
});

test('grant, save, undo, load', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT);
  const receipts = await liveReceipts(tab);
  const load = await tab.save();
  await tab.send(UNDO);
  await expectUnpaid(tab);
  await tab.send(load);
  expect(await liveReceipts(tab)).toEqual(receipts);
  await expectPaidOnce(tab);
});

test('grant, undo, save, load', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, UNDO);
  await tab.send(await tab.save());
  await expectUnpaid(tab);
  await tab.send(GRANT);
  await expectPaidOnce(tab);
});

test('grant, save, undo, grant, load', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT);
  const [first] = await liveReceipts(tab);
  const load = await tab.save();
  await tab.send(UNDO, GRANT);
  const [second] = await liveReceipts(tab);
  expect(second.id).not.toBe(first.id);

  await tab.send(load);
  expect(await liveReceipts(tab)).toEqual([first]);
  await expectPaidOnce(tab);
  await tab.send(UNDO);
  expect(await liveReceipts(tab)).toEqual([second]);
  await expectPaidOnce(tab);
});

test('save, grant, load, undo', async () => {
  const tab = await readyCampaign();
  const load = await tab.save();
  await tab.send(GRANT, load);
  await expectUnpaid(tab);
  await tab.send(UNDO);
  await expectPaidOnce(tab);
});

test('end a fight, undo, read the tally', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const { foeIds } = tab;
  const tally = async () =>
    tallyOf(rowsOfKind(await tab.liveRows(), 'fight').map(({ body }) => body));

  await tab.send(kill(foeIds[0]), { type: 'fight.end' }, UNDO);
  expect(await tally()).toEqual([]);
  await tab.send(kill(foeIds[1]), { type: 'fight.end' });
  expect(await tally()).toEqual([{ name: 'Goblin', met: 3, defeated: 2, fled: 0, surrendered: 0 }]);
  await expectUnpaid(tab);
});

test('grant, curtain, undo', async () => {
  const tab = await readyCampaign();
  await tab.send({ ...GRANT, show: true });
  await tab.screen({ type: 'curtain', down: true });
  await tab.send(UNDO);
  expect(tab.scene).toEqual({ kind: 'curtain' });
  await expectUnpaid(tab);
  const { view } = await tab.screen({ type: 'curtain', down: false });
  expect(view.scene.kind).toBe('party');
});

test('grant, spend, retry the grant', async () => {
  const tab = await readyCampaign();
  const grant = tab.envelope(GRANT);
  const first = await tab.deliver(grant);
  await tab.send({
    type: 'ledger.lose',
    reason: 'spent',
    name: 'Rope',
    holder: 'purse',
    coin: 300,
  });
  const retry = await tab.deliver(grant);
  expect(retry.entry).toEqual(first.entry);
  await expectLedger(tab, { purse: 700, xp: [50, 50], receipts: ['Bounty', 'Rope'] });
});

test('prompt, answer, undo', async () => {
  const { tab, before, fail } = await promptedCampaign();
  await tab.restart();
  await tab.send(fail);
  const after = tab.state;
  expect(after.party.heroes[0].vitals).toEqual({ hp: 16, tempHp: 0, conditions: [] });
  await tab.send(UNDO);
  expect(tab.state).toEqual(before);
  await expectUnpaid(tab);
  await tab.send(REDO);
  expect(tab.state).toEqual(after);
});

test('save, start a fight, load', async () => {
  const tab = await readyCampaign();
  const { state } = tab;
  const load = await tab.save();
  await tab.startAmbush();
  await tab.send(kill(tab.foeIds[0]), { type: 'fight.pay', fightId: tab.fight.id }, load);
  expect([tab.state, tab.scene.kind]).toEqual([state, 'party']);
  await expectUnpaid(tab);
  expect(tab.state.fights).toEqual([]);
});

test('kill, pay so far, kill, end, pay the rest', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const [first, second, third] = tab.foeIds;
  const pay = { type: 'fight.pay', fightId: tab.fight.id };
  await tab.send(kill(first), pay);
  await expectLedger(tab, { purse: 0, xp: [25, 25], receipts: ['Ambush, so far'] });
  await tab.send(kill(second), kill(third), { type: 'fight.end' }, pay);
  await expectLedger(tab, { purse: 0, xp: [75, 75], receipts: ['Ambush, so far', 'Ambush'] });
  expect(await tab.refusal(pay)).toBe('No XP is owed: every foe overcome has been paid for.');
});

test('show a fight, curtain, undo its start', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  expect(tab.scene.kind).toBe('fight');
  await tab.screen({ type: 'curtain', down: true });
  await tab.send(UNDO);
  expect([tab.state.fights, tab.scene]).toEqual([[], { kind: 'curtain' }]);
  await expectUnpaid(tab);
  const { view } = await tab.screen({ type: 'curtain', down: false });
  expect(view.scene.kind).toBe('party');
});
