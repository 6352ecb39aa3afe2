import { withBonus } from '@/lib/dice';
import { findActor, type Actor, type Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { parseOnce } from '@/lib/engine/parse-once';
import { announce, requireFight, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { acWords } from '../creature-figures';
import type { WhiteboxPlay } from '../types';
import type { AttackCommand } from './commands';
import { isAlive, isSeen, isStanding, mobOf, mostHurtFirst, opponentsOf } from './fighters';
import { beginStriking, damageFrom, judgeHit, readStrike } from './strike';
import { combatTaskSchema, type Blow } from './tasks';
import { wound } from './wounds';

const readTask = parseOnce(combatTaskSchema);

/** A blow meant for one of a mob who has died meanwhile falls on another of them. */
function victimOf(table: Table, { targetId }: Blow): Actor | undefined {
  const target = findActor(table, targetId);
  if (!target || isAlive(target)) return target;
  return mostHurtFirst(mobOf(table, target).filter(isStanding).filter(isSeen))[0];
}

export function isWasted(table: Table, blow: Blow): boolean {
  const isOver = !table.state.fights.some(({ id }) => id === blow.fightId);
  return isOver || !victimOf(table, blow);
}

/** Whether a roll for one of their blows is waiting to be typed. */
export function isStriking({ state }: Table, { id }: Actor): boolean {
  return state.now.prompts.some(
    ({ request, task }) => request.rollerId === id && readTask(task).step !== 'save',
  );
}

function swing(play: WhiteboxPlay, blow: Blow, target: Actor): void {
  const { actorId, attack, bonus } = blow;
  const request = {
    rollerId: actorId,
    purpose: `${attack.name} at ${target.name}`,
    notation: withBonus('d20', bonus),
    face: { sides: 20, bonus },
  };
  play.ask(request, { step: 'hit', blow: { ...blow, targetId: target.id } });
}

export function attack(play: WhiteboxPlay, command: AttackCommand): string {
  const { actor, attack, bonus, targets } = readStrike(play, command);
  const [target = actor] = mostHurtFirst(targets);
  beginStriking(play, [actor]);
  const ids = { fightId: requireFight(play).id, actorId: actor.id, targetId: target.id };
  swing(play, { ...ids, attack, bonus, more: attack.count - 1 }, target);
  return `${actor.name}’s attack`;
}

/** A claw that has killed leaves the next for whoever else is there. So does a cleaving sword. */
function strikeOn(play: WhiteboxPlay, actor: Actor, blow: Blow, hasKilled: boolean): void {
  const cleaves = hasKilled && actor.hero !== null && play.ruleSettings.cleaving;
  if (!cleaves && blow.more === 0) return;
  const next = victimOf(play, blow) ?? mostHurtFirst(opponentsOf(play, actor))[0];
  if (!next) return;
  if (cleaves) tell(play, say`${actor} cleaves on`);
  swing(play, { ...blow, more: cleaves ? blow.more : blow.more - 1 }, next);
}

export function resumeHit(play: WhiteboxPlay, blow: Blow, roll: RollResult): void {
  const [actor, target] = [findActor(play, blow.actorId), victimOf(play, blow)];
  if (!actor || !target) return;
  const { name, tags, damage, onHit } = blow.attack;
  const { isHit, isCritical } = judgeHit(play, target, roll);
  const weapon = tags.length > 0 ? `${name} (${tags.join(', ')})` : name;
  const working = [weapon, `${roll.working} vs AC ${acWords(target.ac)}`];

  const verb = isCritical ? 'critically hits' : isHit ? 'hits' : 'misses';
  const effect = isHit && onHit ? `: ${onHit}` : '';
  tell(play, say`${actor} ${verb} ${target}${effect}`, { working });
  announce(play, say`${actor} ${verb} ${target}.`);

  const landed = { ...blow, targetId: target.id };
  if (!isHit || damage === '') return strikeOn(play, actor, landed, false);
  const purpose = `damage to ${target.name}${isCritical ? ', to be doubled' : ''}`;
  play.ask(
    { rollerId: actor.id, purpose, notation: damage },
    { step: 'damage', blow: landed, isCritical },
  );
}

export function resumeDamage(
  play: WhiteboxPlay,
  blow: Blow,
  isCritical: boolean,
  roll: RollResult,
): void {
  const [actor, target] = [findActor(play, blow.actorId), victimOf(play, blow)];
  if (!actor || !target) return;
  const working = isCritical ? [roll.working, 'doubled'] : [roll.working];
  wound(play, target, damageFrom(roll.total, isCritical), working);
  strikeOn(play, actor, { ...blow, targetId: target.id }, !isAlive(target));
}
