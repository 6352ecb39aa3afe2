// What a single attack and a mob's have in common.
import { revealByActing } from '@/lib/engine/actor/set-by-hand';
import { isOut, requireActors, requireOnTable, type Actor } from '@/lib/engine/actors';
import { requireFight, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { activeSlot } from '@/lib/engine/state/fight';
import type { Attack } from '../attack';
import type { WhiteboxPlay } from '../types';
import type { AttackCommand } from './commands';
import { attacksOf, isAlive, numbersOf, opponentsOf } from './fighters';
import { isTied, note, notesOf } from './notes';

const CRITICAL_FACE = 20;

export interface Strike {
  actor: Actor;
  attack: Attack;
  bonus: number;
  targets: Actor[];
}

export function readStrike(play: Play, command: Omit<AttackCommand, 'type'>): Strike {
  requireFight(play);
  const actor = requireOnTable(play, command.actorId);
  if (!actor.combatant || isOut(actor)) refuse(`${actor.name} is out of the fight.`);
  const attack = attacksOf(play, actor)[command.attack];
  if (!attack) refuse(`${actor.name} has no such attack.`);

  const named = requireActors(play, command.targetIds);
  const targets = named.length > 0 ? named.filter(isAlive) : opponentsOf(play, actor);
  if (targets.length === 0) {
    refuse(named.length > 0 ? 'Choose a target who is still alive.' : 'Nobody is left to strike.');
  }
  return { actor, attack, targets, bonus: numbersOf(actor).bonus + command.modifier };
}

/** A free blow in the other side's turn does not use up one's own. */
function markActed(play: Play, actors: readonly Actor[]): void {
  const fight = requireFight(play);
  const up = activeSlot(fight)?.members ?? [];
  const ids = actors.map(({ id }) => id).filter((id) => isTied(fight) || up.includes(id));
  note(fight, { actedIds: [...new Set([...notesOf(fight).actedIds, ...ids])] });
}

export function beginStriking(play: Play, actors: readonly Actor[]): void {
  for (const actor of actors) revealByActing(play, actor);
  markActed(play, actors);
}

export function judgeHit(
  play: WhiteboxPlay,
  target: Actor,
  { total, face }: { total: number; face: number | null },
): { isHit: boolean; isCritical: boolean } {
  const isCritical = play.ruleSettings.criticals && face === CRITICAL_FACE;
  return { isHit: isCritical || total >= target.ac, isCritical };
}

/** A blow that lands does at least 1. */
export function damageFrom(rolled: number, isCritical: boolean): number {
  return Math.max(1, rolled) * (isCritical ? 2 : 1);
}
