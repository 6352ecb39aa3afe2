import { expect, test } from 'vitest';
import * as creatureRoute from '@/app/api/campaigns/[campaignId]/creatures/[creatureId]/route';
import * as csvRoute from '@/app/api/campaigns/[campaignId]/ledger/csv/route';
import * as ledgerRoute from '@/app/api/campaigns/[campaignId]/ledger/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as settingsRoute from '@/app/api/campaigns/[campaignId]/settings/route';
import { SHEET } from '@/lib/rulesets/oddwater/testing';
import { useTestDatabase } from '../testing';
import { openCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

const GATE = {
  kind: 'rules',
  id: 'gate',
  name: 'The gate',
  body: {
    form: 'check',
    approaches: [{ id: 'lift', skill: 'Might', dc: 12 }],
    prize: { gold: 50 },
  },
};

const rules = (command) => ({ type: 'rules', command });
const attempt = (roll) => rules({ type: 'attempt', challengeId: 'gate', roll });

async function oddwaterCampaign() {
  const tab = await openCampaign({ name: 'Low Water', ruleSet: 'oddwater' });
  await tab.prepare(GATE);
  await tab.send({ type: 'hero.add', name: 'Maud', sheet: SHEET });
  return tab;
}

function setFigures(tab, figures) {
  return tab.call(settingsRoute.PATCH, {
    method: 'PATCH',
    body: { rules: { figures } },
  });
}

test("the rule set's own document is stored, undone and redone with the receipt that changed it", async () => {
  const tab = await oddwaterCampaign();
  await tab.send(attempt(12), rules({ type: 'lodge' }));
  await tab.restart();
  expect([tab.state.rules, tab.purse]).toEqual([{ isLodged: true }, 30]);
  await tab.send(UNDO);
  expect([tab.state.rules, tab.purse]).toEqual([{}, 50]);
  await tab.send(REDO);
  expect([tab.state.rules, tab.purse]).toEqual([{ isLodged: true }, 30]);
});

test('a challenge pays once in any tab, and again only after an undo', async () => {
  const tab = await oddwaterCampaign();
  await tab.send(attempt(3), attempt(12));
  expect(await (await tab.another()).refusal(attempt(12))).toMatch(/resolved already/);
  await tab.send(UNDO, attempt(20));
  expect(tab.purse).toBe(55);
});

test("a battle's tuning outlives a change of house values, a restart and the undoing of its end", async () => {
  const tab = await oddwaterCampaign();
  const troll = (hp) => ({ 'creatures.troll.hp': hp, 'creatures.troll.hpPercent': 100 });
  await setFigures(tab, troll(10));
  await tab.send({ type: 'fight.start', terms: { tier: 'expert' } }, { type: 'fight.end' });
  await setFigures(tab, troll(500));
  await tab.restart();

  const { update } = await tab.send(UNDO);
  expect(update.frozen[tab.fight.tuning].tier).toBe('expert');
  await tab.send({ type: 'fight.add', creature: 'troll' });
  expect(tab.fight.combatants.at(-1).maxHp).toBe(33);

  const params = { campaignId: tab.id, creatureId: 'troll' };
  expect((await (await tab.call(creatureRoute.GET, { params })).json()).hp).toBe(500);
});

test('a bad figure is named, and none of those sent with it is stored', async () => {
  const tab = await oddwaterCampaign();
  const before = await tab.everyRow();
  const response = await setFigures(tab, { 'prices.lodging': 5, 'dcs.easy': 0 });
  expect([response.status, (await response.json()).error]).toEqual([
    400,
    'dcs.easy: A DC must be a whole number from 1 to 99.',
  ]);
  expect(await tab.everyRow()).toEqual(before);
});

test.each([
  ['oddwater', { ...GATE, body: { form: 'puzzle' } }, 'A puzzle needs an answer.'],
  ['oddwater', { kind: 'fight', id: 'pond', name: 'Pond', terms: { tier: 9 } }, 'That is no tier.'],
  ['fifth', GATE, 'That does not belong under these rules.'],
])('%s refuses prep that does not fit its rules', async (ruleSet, record, error) => {
  const tab = await openCampaign({ name: 'Trial', ruleSet });
  const saves = [{ id: record.id, baseRevision: null, record }];
  const response = await tab.call(prepRoute.POST, { body: { saves } });
  expect([response.status, await response.json()]).toEqual([400, { error }]);
});

test('a failed attempt changes no balance, and is in the ledger and its CSV all the same', async () => {
  const tab = await oddwaterCampaign();
  await tab.send(attempt(3));
  const listed = async (query) =>
    (await (await tab.call(ledgerRoute.GET, { query })).json()).rows.length;
  expect([
    await listed({}),
    await listed({ reason: 'check' }),
    await listed({ kind: 'xp' }),
  ]).toEqual([1, 1, 0]);
  expect(await (await tab.call(csvRoute.GET)).text()).toContain('The gate: failure,Check,,,0,,');
});
