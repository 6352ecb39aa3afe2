import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { fightTopic } from '@/lib/engine/history';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { challengeTopic } from '../challenges/standing';
import { oddwater } from '../rules';
import { MARSH, MarshTable } from '../testing/marsh';
import { randomCuts, randomStep } from '../testing/random-expedition';
import { dealingAt, fightsOf, ledgerIdOf } from './run';

const TALKATIVE = {
  locations: MARSH.locations.map((location) => ({
    ...location,
    chatter: [{ id: 'a', lines: [{ text: 'Well?' }] }],
    perception: [{ id: 'a', text: 'Look!' }],
  })),
};

/** Each fight has sources of its own, so only the sum shows that a second try has paid again. */
function expectToadsPaidOnce({ run, receipts }) {
  if (!run) return;
  const toads = { location: 'gate', interaction: 'toads' };
  const fights = fightsOf(dealingAt(run, toads)).map(fightTopic);
  const gold = receipts
    .filter(({ topic }) => [...fights, challengeTopic(ledgerIdOf(run, toads))].includes(topic))
    .flatMap(({ body }) => body.lines.filter(({ kind }) => kind === 'coin'));
  expect(gold.reduce((sum, { amount }) => sum + amount, 0)).toBeLessThanOrEqual(2 * 5 + 7);
}

test.each([
  [1, {}],
  [2, {}],
  [3, { heroRolls: 'players' }],
])('random play under random edits keeps the table sound (seed %i, %j)', (seed, settings) => {
  const table = new MarshTable(settings).book(TALKATIVE).give({ coin: 3000 });
  table.dice = seededDice(seed);
  const chooser = seededDice(`choices ${seed}`);
  let done = 0;

  for (let step = 0; step < 1500; step++) {
    if (chooser(25) === 1) table.book(randomCuts(TALKATIVE, chooser));
    if (!table.attempt(randomStep(table, { ...MARSH, id: 'marsh' }, chooser)).ok) continue;
    done += 1;
    expectSoundTable(table.state, table.history);
    for (const run of table.state.runs) expect(oddwater.check('run', run)).toEqual(run);
    expectToadsPaidOnce(table);
    if (table.company.outIn) expect(table.run.isFinished).toBe(false);
  }
  expect(done).toBeGreaterThan(150);
});
