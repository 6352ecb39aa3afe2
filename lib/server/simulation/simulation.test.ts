import { writeFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { useTestDatabase } from '../testing';
import { TEST_POSTGRES } from '../testing/database';
import { simulate } from './testing/simulate';
import { Tally } from './testing/tally';
import { PLAN_VARIABLE } from './totals';

// A login is decrypted on another thread, whose timing would decide who wins a race.
vi.mock('next-auth/jwt', async (original) => {
  const jwt = await original();
  const read = new Map();
  function decode(options) {
    if (!read.has(options.token)) read.set(options.token, jwt.decode(options));
    return read.get(options.token);
  }
  return { ...jwt, decode };
});

useTestDatabase();

const SHORT_RUN = { ruleSetIds: RULE_SETS.map(({ id }) => id), seeds: [1], steps: 150 };
const isLongRun = PLAN_VARIABLE in process.env;
const plan = isLongRun ? JSON.parse(process.env[PLAN_VARIABLE]) : SHORT_RUN;
const ruleSets = RULE_SETS.filter(({ id }) => plan.ruleSetIds.includes(id));
const tally = new Tally(ruleSets);
/** Only a game that hangs should run into it. */
const timeout = 600_000 + plan.steps * 1000;

afterAll(() => {
  if (plan.totalsFile) writeFileSync(plan.totalsFile, JSON.stringify(tally.totals));
});

for (const seed of plan.seeds) {
  for (const rules of ruleSets) {
    test(`random play keeps every promise (${rules.id}, seed ${seed})`, { timeout }, async () => {
      await simulate(rules, seed, plan.steps, tally);
      tally.totals.games += 1;
    });
  }
}

test.skipIf(isLongRun)('the short run gets a third of all kinds of command done', () => {
  const counts = Object.values(tally.totals.commands);
  expect(counts.filter(({ done }) => done > 0).length).toBeGreaterThan(counts.length / 3);
});

// On PostgreSQL the network decides a race.
test.skipIf(isLongRun || TEST_POSTGRES)('a seed replays exactly', { timeout }, async () => {
  const play = () => simulate(RULE_SETS.at(-1), 2, 50, new Tally(RULE_SETS));
  expect(await play()).toEqual(await play());
});
