import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { party } from './testing';
import { expectSoundTable } from './testing/invariants';
import { randomCommand, randomPrep } from './testing/random-commands';

const PROPS = {
  creatureIds: ['rat', 'ogre'],
  sheet: { hp: 10 },
  blow: (actorId, targetId) => ({ actorId, targetId }),
};

test.each([false, true])('random play keeps the table sound (by side: %s)', (bySide) => {
  let done = 0;
  for (let seed = 0; seed < 4; seed++) {
    const table = party({ rules: { bySide } });
    table.dice = seededDice(seed);
    for (const record of randomPrep(PROPS)) table.prepare(record);

    for (let step = 0; step < 100; step++) {
      const command = randomCommand(table.state, table.history, PROPS, table.dice);
      if (!table.attempt(command).ok) continue;
      done += 1;
      expectSoundTable(table.state, table.history);
    }
  }
  expect(done).toBeGreaterThan(200);
});
