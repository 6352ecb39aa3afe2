import { expect, test } from 'vitest';
import * as previewRoute from '@/app/api/campaigns/[campaignId]/table/preview/route';
import { rowsOfKind } from '@/lib/engine/history';
import { tallyOf } from '@/lib/engine/ledger/tally';
import { useTestDatabase } from '../testing';
import { BOUNTY, GRANT, readyCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

const GRANTED_ALREADY = '"Bounty" has been granted already. Its receipt is in the ledger.';

const kill = (id) => ({ type: 'actor.damage', targetIds: [id], amount: '7' });

async function expectPaidOnce(tab) {
  expect([tab.purse, tab.xp]).toEqual([1000, [50, 50]]);
  expect(await tab.history('reward:bounty')).toHaveLength(1);
  expect(await tab.refusal(GRANT)).toBe(GRANTED_ALREADY);
}

test('grant, undo, grant', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, UNDO);
  expect([tab.purse, await tab.history('reward:bounty')]).toEqual([0, []]);
  await tab.send(GRANT);
  await expectPaidOnce(tab);
});

test('grant, undo, redo', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT);
  const receipts = await tab.history('reward:bounty');
  await tab.send(UNDO, REDO);
  expect(await tab.history('reward:bounty')).toEqual(receipts);
  await expectPaidOnce(tab);
});

test('grant, undo, grant, redo', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, UNDO, GRANT);
  expect(await tab.refusal(REDO)).toBe('There is nothing to redo.');
  await expectPaidOnce(tab);
});

test('grant, curtain, undo', async () => {
  const tab = await readyCampaign();
  await tab.send({ ...GRANT, show: true });
  await tab.screen({ type: 'curtain', down: true });
  await tab.send(UNDO);
  expect([tab.purse, tab.scene]).toEqual([0, { kind: 'curtain' }]);
  const { view } = await tab.screen({ type: 'curtain', down: false });
  expect(view.scene.kind).toBe('party');
});

test('grant, spend, retry the grant', async () => {
  const tab = await readyCampaign();
  const grant = tab.envelope(GRANT);
  const first = await tab.deliver(grant);
  await tab.send({ type: 'ledger.lose', reason: 'spent', holder: 'purse', coin: 300 });
  const retry = await tab.deliver(grant);
  expect(retry.entry).toEqual(first.entry);
  expect([tab.purse, tab.xp]).toEqual([700, [50, 50]]);
});

test('end a fight, undo, read the tally', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const { fight, foeIds } = tab;
  async function tally() {
    const rows = rowsOfKind(await tab.history(`fight:${fight.id}`), 'fight');
    return tallyOf(rows.map(({ body }) => body));
  }
  await tab.send(kill(foeIds[0]), { type: 'fight.end' }, UNDO);
  expect(await tally()).toEqual([]);
  await tab.send(kill(foeIds[1]), { type: 'fight.end' });
  expect(await tally()).toEqual([{ name: 'Goblin', met: 3, defeated: 2, fled: 0, surrendered: 0 }]);
});

test('kill, pay so far, kill, end, pay the rest', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const [first, second, third] = tab.foeIds;
  const pay = { type: 'fight.pay', fightId: tab.fight.id };
  await tab.send(kill(first), pay);
  expect(tab.xp).toEqual([25, 25]);
  await tab.send(kill(second), kill(third), { type: 'fight.end' }, pay);
  expect(tab.xp).toEqual([75, 75]);
  expect(await tab.refusal(pay)).toBe('No XP is owed: every foe overcome has been paid for.');
});

test('a preview is the receipt that the grant will write, and grants nothing', async () => {
  const tab = await readyCampaign();
  const rows = await tab.everyRow();
  const preview = await (await tab.call(previewRoute.POST, { body: { command: GRANT } })).json();
  expect(await tab.everyRow()).toEqual(rows);
  await tab.send(GRANT);
  const [{ body }] = await tab.history('reward:bounty');
  expect(preview).toEqual({ receipt: { ...body, at: expect.any(Number) }, problem: null });
});

test('a later edit of the prep or the party never alters a receipt, even through redo', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT);
  const receipts = await tab.history('reward:bounty');
  await tab.prepare({ ...BOUNTY, name: 'Pittance', coin: 1 });
  await tab.send(UNDO, REDO, { type: 'hero.edit', heroId: tab.heroIds[0], changes: { name: 'P' } });
  expect([tab.purse, await tab.history('reward:bounty')]).toEqual([1000, receipts]);
});
