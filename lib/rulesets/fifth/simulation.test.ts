import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { expectSoundByTheRules, expectSoundTable } from '@/lib/engine/testing/invariants';
import { randomCommand, randomPrep } from '@/lib/engine/testing/random-commands';
import { party, SHEET } from './testing';
import { expectSoundMagic, randomDeed } from './testing/random-play';

test.each(['players', 'app'])('random play keeps the table sound (%s roll)', (heroRolls) => {
  const done = { all: 0, reactions: 0 };
  for (let seed = 0; seed < 4; seed++) {
    const table = party({ heroRolls });
    const props = {
      creatureIds: ['wracker', 'wyrm', 'hexer', 'mossback'],
      sheet: SHEET,
      blow: (...ids) => randomDeed(table, ...ids),
    };
    table.dice = seededDice(seed);
    for (const record of randomPrep(props)) table.prepare(record);

    for (let step = 0; step < 200; step++) {
      const ids = table.fight?.combatants.map(({ id }) => id) ?? [];
      const someone = () => ids[table.dice(ids.length) - 1];
      const command =
        ids.length > 0 && table.dice(2) === 1
          ? { type: 'rules', command: props.blow(someone(), someone()) }
          : randomCommand(table.state, table.history, props, table.dice);
      if (!table.attempt(command).ok) continue;
      done.all += 1;
      if (command.command?.type === 'react') done.reactions += 1;
      expectSoundTable(table.state, table.history);
      expectSoundByTheRules(table);
      expectSoundMagic(table);
    }
  }
  expect(done.all).toBeGreaterThan(400);
  expect(done.reactions).toBeGreaterThan(5);
});
