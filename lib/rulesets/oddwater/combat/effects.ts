import { addCondition } from '@/lib/engine/actor/conditions';
import { findActor, isOut, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { RollResult } from '@/lib/engine/rolls';
import { sameName } from '@/lib/engine/words';
import { defencesOf } from '../actor-state';
import type { OddwaterPlay } from '../types';
import { battleOf } from './battle';
import { isIn, lasting } from './durations';
import type { Deed, TaskAt } from './tasks';

export function isImmune(target: Actor, condition: string): boolean {
  return defencesOf(target).immunities.some((each) => sameName(each, condition));
}

function inflict(
  play: OddwaterPlay,
  { action: { status }, actorId, fightId }: Deed,
  target: Actor,
  working: string[] = [],
): void {
  if (!status) return;
  const { name } = status;
  const { fight, house } = battleOf(play, fightId);
  const user = findActor(play, actorId) ?? target;
  const turns = status.turns ?? house.statuses[name].turns;
  const held = target.vitals.conditions.find((condition) => condition.name === name);
  const affliction = { name, turns, user, target, running: held?.countdown };
  const isOnTheClock = held?.minutesLeft !== undefined;
  const countdown = isIn(fight, target) && !isOnTheClock ? lasting(fight, affliction) : null;
  // A refresh keeps the GM's note, and their secret.
  addCondition(play, target, { ...held, name, countdown, sourceId: actorId }, working);
}

export function tryStatus(play: OddwaterPlay, deed: Deed, target: Actor): void {
  const {
    action: { status },
    chances,
  } = deed;
  if (!status || !chances) return;
  const resists = defencesOf(target).resistances.includes('frost') || isImmune(target, 'frost');
  const chance = resists ? chances.resistedChance : chances.chance;
  if (chance === 0) return;
  // An immunity is told of, and spares everyone the roll.
  if (chance >= 100 || isImmune(target, status.name)) return inflict(play, deed, target);
  const purpose = `${chance}% chance of ${status.name} on ${target.name}`;
  play.ask(
    { rollerId: deed.actorId, purpose, notation: 'd100', byGm: true },
    { step: 'status', deed, targetId: target.id, chance },
  );
}

export function resumeStatus(
  play: OddwaterPlay,
  { deed, targetId, chance }: TaskAt<'status'>,
  roll: RollResult,
): void {
  if (roll.total < 1 || roll.total > 100) refuse('Type the d100 from 1 to 100. A 00 is 100.');
  const target = findActor(play, targetId);
  const name = deed.action.status?.name;
  if (!target || !name || isOut(target)) return;
  const working = [`${roll.working} vs ${chance}%`];
  if (roll.total <= chance) inflict(play, deed, target, working);
  else tell(play, say`${target} escapes ${name}`, { working });
}
