import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { actorsIn, heroActor } from '@/lib/engine/actors';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { creature, WhiteboxTable } from '../testing';
import { isFalling } from './fighters';
import { isTied } from './notes';

const CREATURES = [
  creature(),
  creature({ id: 'chief', name: 'Chief', isLeader: true, morale: 9, hp: 9 }),
  creature({ id: 'ghoul', name: 'Ghoul', morale: null, attacks: [{ name: 'Claw', count: 2 }] }),
];

function everyone(table) {
  const heroes = table.state.party.heroes.map((hero) => heroActor(table, hero));
  return table.fight ? [...actorsIn(table, table.fight), ...heroes] : heroes;
}

function randomCommand(table, dice) {
  const pick = (list) => list[dice(Math.max(list.length, 1)) - 1];
  const anyone = () => pick(everyone(table)).id;
  const [actorId, targetIds, side] = [anyone(), [anyone()], pick(['party', 'foes'])];
  const rules = (command) => ({ type: 'rules', command });
  const type = pick(['combat.attack', 'combat.mobAttack']);
  const strike = rules({ type, actorId, targetIds: pick([[], targetIds]) });
  const promptId = pick(table.state.now.prompts)?.id ?? 'none';
  const answer = { type: 'prompt.answer', promptId, answer: pick(['roll', 'roll', 'skip', 20]) };
  const add = { type: 'fight.add', creature: pick(CREATURES).id, count: dice(4) };
  const changes = pick([{ side }, { hp: 0 }, { standing: 'fled' }, { visibility: 'untilActs' }]);
  const start = { type: 'fight.start', terms: { surprise: pick(['roll', 'nobody', side]) } };
  if (!table.fight?.round) return pick([add, start]);

  return pick([
    ...[strike, answer, { type: 'fight.next' }].flatMap((often) => [often, often, often, often]),
    add,
    { ...add, wave: { round: table.fight.round + 1 } },
    { type: pick(['fight.end', 'fight.pause']) },
    { type: 'fight.resume', fightId: pick(table.state.fights).id },
    { type: 'fight.remove', targetIds },
    { type: 'actor.set', targetIds, changes },
    { type: 'actor.damage', targetIds, amount: '2d6' },
    { type: 'actor.heal', targetIds, amount: '3' },
    { type: 'condition.add', targetIds, name: 'Asleep', duration: { kind: 'rounds', rounds: 1 } },
    { type: 'hero.edit', heroId: pick(table.state.party.heroes).id, changes: { fallen: false } },
    rules({ type: 'combat.initiative', party: dice(2), foes: dice(2) }),
    rules({ type: pick(['combat.morale', 'combat.waiveMorale']), side }),
    rules({ type: pick(['combat.save', 'combat.pass']), actorIds: targetIds }),
  ]);
}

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
    const [command, before] = [randomCommand(table, chooser), table.fight];
    if (!table.attempt(command).ok) continue;
    done += 1;
    expectSoundTable(table.state, table.history);
    if (!isTied(table.fight)) expect(everyone(table).filter(isFalling)).toEqual([]);
    const isBlow = command.type === 'rules' && command.command.type !== 'combat.initiative';
    if (isBlow) expect([table.fight.round, table.fight.turn]).toEqual([before.round, before.turn]);
  }
  expect(done).toBeGreaterThan(200);
});
