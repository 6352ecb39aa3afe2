import { expect, test } from 'vitest';
import * as previewRoute from '@/app/api/campaigns/[campaignId]/table/preview/route';
import { useTestDatabase } from '../testing';
import { BOUNTY, GRANT, readyCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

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
