import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { expectSoundByTheRules, expectSoundTable } from '@/lib/engine/testing/invariants';
import { STARTING_HEROES } from './heroes';
import { OddwaterTable } from './testing';
import { expectSoundCompany, randomMove } from './testing/random-play';

test.each([
  [1, {}],
  [2, {}],
  [3, { heroRolls: 'players' }],
  [4, { heroRolls: 'players', foeRolls: 'gm' }],
])('random play keeps the table sound (seed %i, %j)', (seed, settings) => {
  const table = new OddwaterTable(settings);
  for (const { name, sheet } of STARTING_HEROES) table.do({ type: 'hero.add', name, sheet });
  const failure = { injury: '1d6', status: 'Poison', loss: { gold: 5 } };
  table.give({ coin: 3000, xp: 500 }).challenge({ form: 'hazard', chance: 90, failure });
  table.dice = seededDice(seed);
  const chooser = seededDice(`choices ${seed}`);
  let done = 0;

  for (let step = 0; step < 500; step++) {
    if (!table.attempt(randomMove(table, chooser)).ok) continue;
    done += 1;
    expectSoundTable(table.state, table.history);
    expectSoundByTheRules(table);
    expectSoundCompany(table);
  }
  expect(done).toBeGreaterThan(100);
});
