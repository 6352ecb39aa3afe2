import { afterEach, expect, test, vi } from 'vitest';
import { postgresPool } from '../database/database';
import { subscribe } from '../live/bus';
import { joinOtherProcesses } from '../live/relay/join';
import { runShutdownHooks } from '../shutdown';
import { useTestDatabase } from '../testing';
import { GRANT, readyCampaign } from '../testing/campaign';
import { interceptStatements } from '../testing/statements';
import { loseAnswer } from './testing/saboteur';

useTestDatabase();
afterEach(runShutdownHooks);

test("a process's own screens and tabs learn of a commit whose answer it lost", async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await joinOtherProcesses(postgresPool().options.connectionString);
  const tab = await readyCampaign();
  const [screen, gm] = [vi.fn(), vi.fn()];
  subscribe('screen', tab.id, screen);
  subscribe('gm', tab.id, gm);

  await interceptStatements((each) => (each.sql === 'COMMIT' ? loseAnswer(each) : each.send()));
  const { status } = await tab.post(tab.envelope({ ...GRANT, show: true }));
  expect(status).toBeGreaterThanOrEqual(500);

  await vi.waitUntil(() => gm.mock.lastCall, 10_000);
  expect(gm.mock.lastCall[0].type).toBe('hello');
  expect(screen.mock.lastCall[0].snapshot.view.scene.kind).toBe('reward');
});
