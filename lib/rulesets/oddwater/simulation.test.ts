import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { actorsIn, heroActor } from '@/lib/engine/actors';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { resourceOf } from './actor-state';
import { OUR_CREATURES } from './bestiary';
import { movesOf } from './combat/moves';
import { IMPROVEMENTS } from './commands';
import { RECRUIT_IDS, STARTING_HEROES } from './heroes';
import { OUR_HOUSE } from './house';
import { oddwater } from './rules';
import { STATUS_NAMES } from './statuses';
import { OddwaterTable } from './testing';
import { TIER_IDS } from './tiers';

function randomCommand(table, dice) {
  const pick = (list) => list[dice(Math.max(list.length, 1)) - 1];
  const heroes = table.state.party.heroes.map((hero) => heroActor(table, hero));
  const actors = table.fight ? [...actorsIn(table, table.fight), heroes[0]] : heroes;
  const [actor, heroId, targetIds] = [pick(actors), pick(heroes).id, [pick(actors).id]];
  const rules = (command) => ({ type: 'rules', command });
  const act = rules({
    type: 'act',
    actorId: actor.id,
    move: pick(movesOf(table, OUR_HOUSE, actor)).key,
    targetIds,
  });
  const promptId = pick(table.state.now.prompts)?.id ?? 'none';
  const answer = { type: 'prompt.answer', promptId, answer: pick(['roll', 'roll', 'skip', 1, 20]) };
  const next = { type: 'fight.next' };

  return pick([
    ...[act, answer, next].flatMap((often) => [often, often, often, often]),
    { type: 'fight.start', terms: { tier: pick(TIER_IDS), bounty: { gold: 9 } } },
    { type: 'fight.add', creature: pick(OUR_CREATURES).id },
    { type: pick(['fight.end', 'fight.pause']) },
    { type: 'fight.resume', fightId: pick(table.state.fights)?.id ?? 'none' },
    { type: 'fight.remove', targetIds },
    { type: 'fight.pay', fightId: table.state.now.lastFightId ?? 'none' },
    { type: 'condition.add', targetIds, name: pick(STATUS_NAMES) },
    { type: 'actor.damage', targetIds, amount: '3d10 fire' },
    { type: 'hero.edit', heroId, changes: { inReserve: dice(3) === 1 } },
    rules({ type: 'attempt', challengeId: 'gate', heroId }),
    rules({ type: pick(['buyLevel', 'resurrect', 'resurrect', 'templeRecovery']), heroId }),
    rules({ type: 'improve', heroId, what: pick(IMPROVEMENTS) }),
    rules({ type: 'buySupply', supplyId: pick(Object.keys(OUR_HOUSE.supplies)) }),
    rules({ type: 'learnSpell', spellId: pick(Object.keys(OUR_HOUSE.spells)) }),
    rules({ type: 'recruit', recruitId: pick(RECRUIT_IDS) }),
    rules({ type: pick(['lodge', 'recover', 'startRested', 'endRested']) }),
  ]);
}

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
    if (!table.attempt(randomCommand(table, chooser)).ok) continue;
    done += 1;
    expectSoundTable(table.state, table.history);
    oddwater.check('state', table.state.rules);
    const { heroes } = table.state.party;
    expect(heroes.filter(({ inReserve }) => !inReserve).length).toBeLessThanOrEqual(4);
    for (const hero of heroes) {
      expect(hero.fallen).toBe(hero.vitals.hp === 0);
      expect(hero.vitals.hp).toBeLessThanOrEqual(heroActor(table, hero).maxHp);
      expect(resourceOf(hero).left).toBeLessThanOrEqual(resourceOf(hero).max);
    }
  }
  expect(done).toBeGreaterThan(100);
});
