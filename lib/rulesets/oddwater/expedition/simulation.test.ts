import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { fightTopic } from '@/lib/engine/history';
import { creaturesIn } from '@/lib/engine/state/fight';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { challengeTopic } from '../challenges/standing';
import { oddwater } from '../rules';
import { MARSH, MarshTable } from '../testing/marsh';
import { dealingAt, fightsOf, ledgerIdOf } from './run';

const TALKATIVE = {
  locations: MARSH.locations.map((location) => ({
    ...location,
    chatter: [{ id: 'a', lines: [{ text: 'Well?' }] }],
    perception: [{ id: 'a', text: 'Look!' }],
  })),
};

/** The book with a random part of its locations, paths and interactions cut. */
function randomEdit(dice) {
  const most = (list = []) => list.filter(() => dice(6) > 1);
  const locations = most(TALKATIVE.locations).map((location) => ({
    ...location,
    paths: most(location.paths),
    interactions: most(location.interactions),
  }));
  return { locations };
}

function randomCommand(table, dice) {
  const pick = (list) => list[dice(Math.max(list.length, 1)) - 1];
  const rules = (command) => ({ type: 'rules', command: { overrule: dice(3) === 1, ...command } });
  const somewhere = pick(MARSH.locations);
  const place = (dice(4) > 1 && MARSH.locations.find(({ id }) => id === table.here)) || somewhere;
  const { id = 'none', kind, challenge } = pick(place.interactions ?? []) ?? {};
  const type = kind === 'combat' ? 'engage' : challenge ? 'attemptAt' : 'playOut';
  const play = rules({ type, spot: table.spot(id, place.id) });
  const travel = rules({ type: 'travel', to: somewhere.id });
  const heroId = pick(table.state.party.heroes).id;
  const foeId = table.fight && pick(creaturesIn(table.fight))?.id;
  const promptId = pick(table.state.now.prompts)?.id ?? 'none';

  return pick([
    ...[play, travel].flatMap((often) => [often, often, often, often]),
    rules({ type: 'skip', spot: table.spot(id, place.id) }),
    rules({ type: pick(['setOut', 'resumeRun', 'resumeRun']), bookId: 'marsh' }),
    rules({ type: pick(['returnToTown', 'finishBook', 'lodge']) }),
    rules({ type: 'resurrect', heroId }),
    { type: 'actor.set', targetIds: [foeId ?? 'none'], changes: { hp: 0 } },
    { type: 'actor.damage', targetIds: [heroId], amount: '1d6' },
    { type: pick(['fight.end', 'fight.end', 'fight.pause']) },
    { type: 'fight.pay', fightId: table.fight?.id ?? table.state.now.lastFightId ?? 'none' },
    { type: 'prompt.answer', promptId, answer: pick(['roll', 'skip', 20]) },
  ]);
}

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
    if (chooser(25) === 1) table.book(randomEdit(chooser));
    if (!table.attempt(randomCommand(table, chooser)).ok) continue;
    done += 1;
    expectSoundTable(table.state, table.history);
    for (const run of table.state.runs) expect(oddwater.check('run', run)).toEqual(run);
    expectToadsPaidOnce(table);
    if (table.company.outIn) expect(table.run.isFinished).toBe(false);
  }
  expect(done).toBeGreaterThan(150);
});
