import { expect, test } from 'vitest';
import * as campaignRoute from '@/app/api/campaigns/[campaignId]/route';
import * as settingsRoute from '@/app/api/campaigns/[campaignId]/settings/route';
import { patchBetween } from '@/lib/formats/merge-patch';
import { useTestDatabase } from '../testing';
import { openCampaign } from '../testing/campaign';

useTestDatabase();

const open = () => openCampaign({ name: 'Low Water', ruleSet: 'oddwater' });
const patch = (tab, body) => tab.call(settingsRoute.PATCH, { method: 'PATCH', body });
const setFigures = (tab, figures) => patch(tab, { rules: { figures } });
const settingsOf = async (tab) => (await (await tab.call(campaignRoute.GET)).json()).settings;

test('changes sent at the same moment are all kept', async () => {
  const tab = await open();
  await Promise.all([
    setFigures(tab, { 'dcs.easy': 9 }),
    patch(tab, { foeHealth: 'exact' }),
    setFigures(tab, { 'prices.lodging': 33 }),
  ]);
  expect(await settingsOf(tab)).toMatchObject({
    foeHealth: 'exact',
    rules: { figures: { 'dcs.easy': 9, 'prices.lodging': 33 } },
  });
});

test('null takes one figure away, and a list is replaced whole', async () => {
  const tab = await open();
  const weaknesses = 'creatures.troll.weaknesses';
  await setFigures(tab, { 'dcs.easy': 9, 'dcs.hard': 16, [weaknesses]: ['fire', 'frost'] });
  await setFigures(tab, { 'dcs.easy': null, [weaknesses]: ['arcane'] });
  expect((await settingsOf(tab)).rules.figures).toEqual({
    'dcs.hard': 16,
    [weaknesses]: ['arcane'],
  });
});

test.each([
  [{ foeRolls: 'gm', rules: { figures: { 'dcs.easy': 9, 'dcs.hard': 0 } } }, 'A DC must be'],
  [{ foeRolls: 'nobody' }, 'foeRolls'],
])('a patch with a bad part changes nothing', async (body, words) => {
  const tab = await open();
  const before = await settingsOf(tab);
  const response = await patch(tab, body);
  expect([response.status, (await response.json()).error]).toEqual([
    400,
    expect.stringContaining(words),
  ]);
  expect(await settingsOf(tab)).toEqual(before);
});

test('patches cannot grow the settings without end', async () => {
  const tab = await open();
  const much = 'x'.repeat(200_000);
  expect((await patch(tab, { rules: { one: much } })).status).toBe(200);
  expect((await patch(tab, { rules: { two: much } })).status).toBe(413);
});

test('a tab with old settings sends only what it changed', () => {
  const old = { foeRolls: 'app', rules: { kept: [1], changed: 1, gone: 1 } };
  const wanted = { foeRolls: 'app', rules: { kept: [1], changed: 2 } };
  expect(patchBetween(old, wanted)).toEqual({ rules: { changed: 2, gone: null } });
});
