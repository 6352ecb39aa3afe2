import { describe, expect, it, vi } from 'vitest';
import * as csvRoute from '@/app/api/campaigns/[campaignId]/ledger/csv/route';
import * as fightsRoute from '@/app/api/campaigns/[campaignId]/ledger/fights/route';
import * as entriesRoute from '@/app/api/campaigns/[campaignId]/ledger/route';
import * as tallyRoute from '@/app/api/campaigns/[campaignId]/ledger/tally/route';
import * as totalsRoute from '@/app/api/campaigns/[campaignId]/ledger/totals/route';
import * as trendRoute from '@/app/api/campaigns/[campaignId]/ledger/trend/route';
import { newSession } from '@/lib/prep/templates';
import { newId } from '../entropy';
import { toHistoryRow } from '../history/history-rows';
import { callRoute, makeGm, useTestDatabase } from '../testing';
import { GRANT, readyCampaign, REDO, UNDO } from '../testing/campaign';
import { PAGE_SIZE } from './scan-history';

vi.mock('../history/history-rows', { spy: true });

useTestDatabase();

const ROUTES = [entriesRoute, fightsRoute, tallyRoute, totalsRoute, trendRoute, csvRoute];

const gain = (name, prize, more = {}) => ({ type: 'ledger.gain', name, prize, ...more });
const namesOn = (page) => page.rows.map(({ body }) => body.name);

function sessionCalled(id) {
  const records = newSession({ number: 1, name: id, newId });
  return records.map((record) => (record.kind === 'session' ? { ...record, id } : record));
}

async function read(tab, route, query = {}) {
  const response = await tab.call(route.GET, { query });
  expect(response.status).toBe(200);
  return response.json();
}

async function findCoins(tab, count) {
  for (let find = 1; find <= count; find++) await tab.send(gain(`Find ${find}`, { coin: 1 }));
}

async function rowsParsedBy(work) {
  vi.mocked(toHistoryRow).mockClear();
  await work();
  return vi.mocked(toHistoryRow).mock.calls.length;
}

describe('entries', () => {
  it('come newest first, and leave out what was undone', async () => {
    const tab = await readyCampaign();
    await tab.send(GRANT, gain('A slip', { coin: 5 }), UNDO, gain('Dice winnings', { coin: 7 }));
    expect(namesOn(await read(tab, entriesRoute))).toEqual(['Dice winnings', 'Bounty']);
  });

  it('are paged without a gap or a repeat, though void rows share their depths', async () => {
    const tab = await readyCampaign();
    const names = Array.from({ length: PAGE_SIZE * 2 }, (_, index) => `Find ${index}`);
    for (const name of names)
      await tab.send(gain('Void', { coin: 1 }), UNDO, gain(name, { coin: 1 }));

    const first = await read(tab, entriesRoute);
    const second = await read(tab, entriesRoute, { before: String(first.before) });
    expect([...namesOn(first), ...namesOn(second)]).toEqual(names.reverse());
    expect(first.rows).toHaveLength(PAGE_SIZE);
    expect(second.before).toBeNull();
  });

  it('are filtered by session, hero, kind and reason', async () => {
    const tab = await readyCampaign();
    const [pim, isolde] = tab.heroIds;
    await tab.prepare(...sessionCalled('night-1'), ...sessionCalled('night-2'));
    await tab.send(
      gain('Savings', { coin: 300 }, { reason: 'opening', coinTo: pim }),
      gain('Riddle', { xp: 20, coin: 4 }, { sessionId: 'night-1', heroIds: [pim], coinTo: isolde }),
      gain('coin', { items: [{ name: 'xp', count: 1 }] }, { sessionId: 'night-2' }),
    );
    const found = async (query) => namesOn(await read(tab, entriesRoute, query));
    expect(await found({ sessionId: 'night-1' })).toEqual(['Riddle']);
    expect(await found({ holder: pim })).toEqual(['Riddle', 'Savings']);
    expect(await found({ holder: pim, kind: 'coin' })).toEqual(['Savings']);
    expect(await found({ kind: 'xp' })).toEqual(['Riddle']);
    expect(await found({ kind: 'coin' })).toEqual(['Riddle', 'Savings']);
    expect(await found({ reason: 'opening' })).toEqual(['Savings']);
    expect(await found({ holder: 'purse', sessionId: 'night-1' })).toEqual([]);
  });

  it('say when they stand reversed', async () => {
    const tab = await readyCampaign();
    await tab.send(GRANT);
    const reverseNewest = async () => {
      const [{ id, topic }] = (await read(tab, entriesRoute)).rows;
      await tab.send({ type: 'ledger.reverse', receiptId: id, topic });
      return (await read(tab, entriesRoute)).rows.map(({ isReversed }) => isReversed);
    };
    expect(await reverseNewest()).toEqual([false, true]);
    expect(await reverseNewest()).toEqual([false, true, false]);
  });

  it('add up to the balances', async () => {
    const tab = await readyCampaign();
    await tab.send(GRANT, { type: 'ledger.split', coin: 333 }, gain('A slip', { xp: 9 }), UNDO);
    const { totals } = await read(tab, totalsRoute);
    expect(totals).toHaveLength(5);
    expect(totals).toEqual(
      expect.arrayContaining(tab.state.party.holdings.map((held) => expect.objectContaining(held))),
    );
  });
});

it('reads no more of a long ledger than it needs', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT);
  await findCoins(tab, PAGE_SIZE * 3);
  expect(await rowsParsedBy(() => read(tab, entriesRoute))).toBe(PAGE_SIZE + 1);
  expect(await rowsParsedBy(() => read(tab, entriesRoute, { kind: 'xp' }))).toBe(1);

  expect(await rowsParsedBy(() => read(tab, trendRoute))).toBe(PAGE_SIZE * 3 + 1);
  await findCoins(tab, 1);
  expect(await rowsParsedBy(() => read(tab, trendRoute))).toBeLessThanOrEqual(PAGE_SIZE + 1);
  expect((await read(tab, trendRoute)).points.at(-1).coin).toBe(tab.purse);
});

it('keeps the charts true through undo and redo', async () => {
  const tab = await readyCampaign();
  const coins = async () => (await read(tab, trendRoute)).points.map(({ coin }) => coin);
  await tab.send(GRANT, gain('Tips', { coin: 5 }));
  expect(await coins()).toEqual([1000, 1005]);
  await tab.send(UNDO);
  expect(await coins()).toEqual([1000]);
  await tab.send(REDO);
  expect(await coins()).toEqual([1000, 1005]);
  await tab.send(UNDO, UNDO, gain('Alms', { coin: 2 }), gain('Alms', { coin: 2 }));
  expect(await coins()).toEqual([2, 4]);
  await tab.send(UNDO, UNDO);
  expect(await coins()).toEqual([]);
});

it('tallies a finished fight, and forgets it when its end is undone', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const [slain] = tab.foeIds;
  await tab.send({ type: 'actor.damage', targetIds: [slain], amount: '99' }, { type: 'fight.end' });
  expect((await read(tab, tallyRoute)).tally).toEqual([
    { name: 'Goblin', met: 3, defeated: 1, fled: 0, surrendered: 0 },
  ]);
  expect(namesOn(await read(tab, fightsRoute, { holder: tab.heroIds[0] }))).toEqual(['Ambush']);
  expect(namesOn(await read(tab, fightsRoute, { holder: 'a-stranger' }))).toEqual([]);
  expect((await read(tab, tallyRoute, { sessionId: 'another-night' })).tally).toEqual([]);

  await tab.send(UNDO);
  expect((await read(tab, tallyRoute)).tally).toEqual([]);
  expect((await read(tab, fightsRoute)).rows).toEqual([]);
});

it('exports the filtered entries as a file, oldest first', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, { type: 'ledger.lose', reason: 'spent', holder: 'purse', coin: 250 });
  const response = await tab.call(csvRoute.GET, { query: { kind: 'coin' } });
  expect(response.headers.get('Content-Disposition')).toBe('attachment; filename="ledger.csv"');
  expect((await response.text()).trim().split('\r\n').slice(1)).toEqual([
    expect.stringContaining(',Bounty,Reward,The party,coin,10,gp,'),
    expect.stringContaining(',Spent,The party,coin,-2.5,gp,'),
  ]);
});

it('changes nothing by being read, and answers only the owner', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT);
  const before = await tab.everyRow();
  const stranger = await makeGm();
  const params = { campaignId: tab.id };
  for (const { GET } of ROUTES) {
    expect((await tab.call(GET)).status).toBe(200);
    expect((await tab.call(GET, { query: { reason: 'whim' } })).status).toBe(400);
    expect((await callRoute(GET, stranger, { params })).status).toBe(404);
    expect((await callRoute(GET, null, { params })).status).toBe(401);
  }
  expect(await tab.everyRow()).toEqual(before);
});
