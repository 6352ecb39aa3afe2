import { expect, test } from 'vitest';
import * as names from '@/app/api/campaigns/[campaignId]/reference/names/route';
import * as route from '@/app/api/campaigns/[campaignId]/reference/route';
import { useTestDatabase } from '../testing';
import { openCampaign } from '../testing/campaign';

useTestDatabase();

test('an entry is read by its kind and name, from the rule set of the campaign alone', async () => {
  const fifth = await openCampaign();
  const oddwater = await openCampaign({ name: 'Oddwater', ruleSet: 'oddwater' });
  const read = (tab, query) => tab.call(route.GET, { query });
  const sought = { kind: 'spell', name: 'blindness/deafness' };
  expect(await (await read(fifth, sought)).json()).toMatchObject({
    name: 'Blindness/Deafness',
    line: expect.stringContaining('Level 2'),
  });
  expect((await read(oddwater, sought)).status).toBe(404);
  expect((await read(fifth, { ...sought, kind: 'Condition' })).status).toBe(404);
  expect((await read(fifth, { kind: 'Spell' })).status).toBe(400);
});

test('the names of all entries are listed without their text', async () => {
  const { entries } = await (await (await openCampaign()).call(names.GET, {})).json();
  expect(entries).toContainEqual({ kind: 'Condition', name: 'Prone' });
});
