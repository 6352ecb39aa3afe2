import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { db } from '../database/database';
import { subscribe } from '../live/bus';
import { forgetCaches, sharedCache } from '../one-per-process';
import { useTestDatabase } from '../testing';
import { readyCampaign } from '../testing/campaign';
import { REQUESTS } from './testing/requests';
import { putBackRows, readAllRows } from './testing/rows';
import { hireSaboteur, loseAnswer, refuse } from './testing/saboteur';

// With the dice and the clock held still, a request writes the same bytes every time.
vi.stubEnv('TABLEWRIGHT_DICE_SEED', 'faults');
useTestDatabase();

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await db().campaign.deleteMany();
});

afterEach(() => void vi.useRealTimers());

function cachedRevision(cache, id) {
  return sharedCache(cache, () => expect.unreachable(`No cache of ${cache}`)).get(id)?.revision;
}

/** Sends the request once with no fault, to learn what it writes and what it leaves. */
async function rehearse({ prepare }) {
  const attempt = await hireSaboteur();
  const tab = await readyCampaign();
  const send = await prepare(tab);
  const heard = { gm: [], screen: [] };
  for (const [channel, notices] of Object.entries(heard)) {
    onTestFinished(subscribe(channel, tab.id, (notice) => notices.push(notice)));
  }

  const before = await readAllRows();

  /** The caches are warm, as they would be in play. */
  async function startOver() {
    await putBackRows(before);
    await tab.reload();
    for (const notices of Object.values(heard)) notices.length = 0;
  }

  await startOver();
  const { status, writes } = await attempt(send);
  expect(status).toBe(200);
  const after = await readAllRows();

  async function fail(at, fault) {
    await startOver();
    const failed = await attempt(send, at, fault);
    expect(failed.writes[at]).toBe(writes[at]);
    expect(failed.status).toBeGreaterThanOrEqual(500);
  }

  async function expectRetryToFinishIt() {
    expect((await send()).status).toBe(200);
    expect(await readAllRows()).toEqual(after);
    const remembered = (await tab.reload()).state;
    forgetCaches();
    expect(remembered).toEqual((await tab.reload()).state);
  }

  return { tab, writes, before, after, heard, fail, expectRetryToFinishIt };
}

// Each test plays its request a dozen times or more.
describe.each(REQUESTS)('$name', { timeout: 120_000 }, (request) => {
  test('leaves nothing if any write fails, and its retry does it once', async () => {
    const { tab, writes, before, after, heard, fail, expectRetryToFinishIt } =
      await rehearse(request);
    for (const table of request.writesTo) expect(writes.join()).toMatch(RegExp(`\\b${table}\\b`));
    expect(writes[0]).toMatch(/^BEGIN/);

    for (const [at, sql] of writes.entries()) {
      await fail(at, refuse);
      // A change to prep commits first, and the players' view follows in its own transaction.
      const hasCommitted = at > writes.indexOf('COMMIT');
      const rows = await readAllRows();
      expect(rows, sql).toEqual(hasCommitted ? after : before);
      if (!hasCommitted) expect(heard, sql).toEqual({ gm: [], screen: [] });
      expect(cachedRevision('tables', tab.id) ?? 0).toBeLessThanOrEqual(rows.gameTable[0].revision);
      expect(cachedRevision('prep-snapshots', tab.id) ?? 0).toBeLessThanOrEqual(
        rows.campaign[0].prepRevision,
      );
      await expectRetryToFinishIt();
    }
  });

  test("is done once if its commit's answer is lost", async () => {
    const { writes, after, fail, expectRetryToFinishIt } = await rehearse(request);
    await fail(writes.indexOf('COMMIT'), loseAnswer);
    expect(await readAllRows()).toEqual(after);
    await expectRetryToFinishIt();
  });
});
