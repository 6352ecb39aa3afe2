import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { creature, WhiteboxTable } from '../testing';
import { everyone, randomFightMove } from '../testing/random-play';
import { isFalling } from './fighters';
import { isTied } from './notes';

const CREATURES = [
  creature(),
  creature({ id: 'chief', name: 'Chief', isLeader: true, morale: 9, hp: 9 }),
  creature({ id: 'ghoul', name: 'Ghoul', morale: null, attacks: [{ name: 'Claw', count: 2 }] }),
];

const CREATURE_IDS = CREATURES.map(({ id }) => id);

test.each([
  [1, {}],
  [2, { rules: { criticals: true, cleaving: true, morale: 'bands' } }],
  [3, { heroRolls: 'players' }],
  [4, { heroRolls: 'players', foeRolls: 'gm' }],
])('random fights keep the table sound (seed %i, %j)', (seed, settings) => {
  const table = new WhiteboxTable(settings, CREATURES).hero('Brann').hero('Ila');
  const companion = { employerId: null, share: 50 };
  table.do({ type: 'hero.add', name: 'Tam', sheet: { maxHp: 4 }, companion });
  table.dice = seededDice(seed);
  const chooser = seededDice(`choices ${seed}`);
  let done = 0;

  for (let step = 0; step < 400; step++) {
    const [command, before] = [randomFightMove(table, chooser, CREATURE_IDS), table.fight];
    if (!table.attempt(command).ok) continue;
    done += 1;
    expectSoundTable(table.state, table.history);
    if (!isTied(table.fight)) expect(everyone(table).filter(isFalling)).toEqual([]);
    const isBlow = command.type === 'rules' && command.command.type !== 'combat.initiative';
    if (isBlow) expect([table.fight.round, table.fight.turn]).toEqual([before.round, before.turn]);
  }
  expect(done).toBeGreaterThan(200);
});
