import { expect } from 'vitest';
import { actorsIn, heroActor } from '@/lib/engine/actors';
import { byTheRules, chooser } from '@/lib/engine/testing/chooser';
import { recordsOfKind } from '@/lib/prep/records';
import { resourceOf } from '../actor-state';
import { OUR_CREATURES } from '../bestiary';
import { movesOf } from '../combat/moves';
import { IMPROVEMENTS } from '../commands';
import { REPUTATION, runUnderWay, SIDE_ACCOUNTS } from '../company';
import { RECRUIT_IDS } from '../heroes';
import { OUR_HOUSE } from '../house';
import { STATUS_NAMES } from '../statuses';
import { TIER_IDS } from '../tiers';

function purchases(heroId, dice) {
  const { pick } = chooser(dice);
  return [
    { type: pick(['buyLevel', 'resurrect', 'resurrect', 'templeRecovery']), heroId },
    { type: 'improve', heroId, what: pick(IMPROVEMENTS) },
    { type: 'buySupply', supplyId: pick(Object.keys(OUR_HOUSE.supplies)) },
    { type: 'learnSpell', spellId: pick(Object.keys(OUR_HOUSE.spells)) },
    { type: 'recruit', recruitId: pick(RECRUIT_IDS) },
    { type: pick(['lodge', 'recover', 'startRested', 'endRested']) },
  ];
}

export function randomMove(table, dice) {
  const { pick } = chooser(dice);
  const heroes = table.state.party.heroes.map((hero) => heroActor(table, hero));
  const actors = table.fight ? [...actorsIn(table, table.fight), heroes[0]] : heroes;
  const [actor, heroId, targetIds] = [pick(actors), pick(heroes).id, [pick(actors).id]];
  const act = byTheRules({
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
    byTheRules({ type: 'attempt', challengeId: 'gate', heroId }),
    ...purchases(heroId, dice).map(byTheRules),
  ]);
}

/** Town, which the Company must first get back to, and the challenges in the prep. */
export function randomErrand(table, dice) {
  const { pick, idFrom, maybe, oneIn } = chooser(dice);
  if (oneIn(2) && table.fight) return { type: 'fight.end' };
  if (oneIn(2) && runUnderWay(table)) return byTheRules({ type: 'returnToTown' });
  const heroId = idFrom(table.state.party.heroes);
  const challenge = pick(recordsOfKind(table.prep, 'rules'));
  const challengeId = challenge?.id ?? 'none';
  const approachId = pick(challenge?.body.approaches)?.id;
  const tries = { approachId, heroId, answer: oneIn(2), overrule: oneIn(2), show: oneIn(2) };
  const gearId = maybe(pick(Object.keys(OUR_HOUSE.gear))) ?? null;
  const account = pick([...SIDE_ACCOUNTS, REPUTATION]);
  const items = Object.values(OUR_HOUSE.gear).map(({ name }) => ({ name, count: 1 }));

  return pick([
    ...purchases(heroId, dice).map(byTheRules),
    { type: 'ledger.gain', name: 'Wages', prize: { coin: 900, xp: 400, items } },
    ...[
      { type: 'attempt', challengeId, ...tries },
      { type: 'leave', challengeId },
      { type: 'setResource', heroId, left: dice(5) - 1 },
      { type: 'buyBenefit', benefitId: pick(Object.keys(OUR_HOUSE.benefits)) },
      { type: 'equip', heroId, slot: pick(['weapon', 'armour']), gearId },
      { type: 'startRested', overrule: true },
      { type: 'setTier', tier: pick(TIER_IDS), overrule: oneIn(2) },
      { type: 'setAttackBuff', attackBuff: dice(3) - 1 },
      { type: 'unlock', name: 'The ferry', isUnlocked: oneIn(2) },
      { type: 'keepBooks', account, amount: dice(9) - 4, gold: dice(9) - 4 },
      { type: 'wish', gold: dice(5), xp: dice(5) },
    ].map(byTheRules),
  ]);
}

export function expectSoundCompany(table) {
  const { heroes } = table.state.party;
  const active = heroes.filter(({ inReserve, companion }) => !inReserve && !companion);
  expect(active.length).toBeLessThanOrEqual(4);
  for (const hero of heroes) {
    expect(hero.fallen).toBe(hero.vitals.hp === 0);
    expect(resourceOf(hero).left).toBeLessThanOrEqual(resourceOf(hero).max);
  }
}
