import { hasDice, rollDice } from '@/lib/dice';
import { findActor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import type { DamagePart } from '../creature';
import type { FifthPlay } from '../types';
import { harm } from './harm';
import { askForSaves } from './saves';
import type { DamageTask, Deed } from './tasks';

function landHit(play: FifthPlay, { deed, targetIds, rolled }: DamageTask): void {
  const { action } = deed;
  const target = findActor(play, targetIds[0] ?? '');
  if (!target) return tell(play, say`The target has left. ${action.name} deals nothing`);

  if (rolled.parts.length > 0) {
    const parts = rolled.parts.map((part) => ({ ...part, halved: false }));
    harm(play, target, { parts, magical: action.magical ?? false, working: rolled.working });
  }
  if (rolled.parts.length === 0 && !action.save) {
    tell(play, say`${action.name} deals no damage. Its effect is yours to apply`);
  }
  const isBeaten = !target.hero && target.vitals.hp === 0;
  if (action.save && !isBeaten) rollDamage(play, deed, targetIds, 'save', action.save.damage);
}

function carryOn(play: FifthPlay, task: DamageTask): void {
  const { deed, targetIds, cause, toRoll, rolled } = task;
  const [part] = toRoll;
  if (!part) {
    return cause === 'save' ? askForSaves(play, deed, targetIds, rolled) : landHit(play, task);
  }
  if (!hasDice(part.dice)) {
    const { total } = rollDice(part.dice, play.dice);
    return resumeDamage(play, task, { total, face: null, working: String(total) });
  }
  const critical = cause === 'critical';
  const purpose = `${deed.action.name} ${part.type} damage${critical ? ', with double dice' : ''}`;
  play.ask({ rollerId: deed.actorId, purpose, notation: part.dice, critical }, task);
}

/** Rolls each part in turn, once for all the targets, and then applies it. */
export function rollDamage(
  play: FifthPlay,
  deed: Deed,
  targetIds: string[],
  cause: DamageTask['cause'],
  toRoll: DamagePart[] = [],
): void {
  const rolled = { parts: [], working: [] };
  carryOn(play, { step: 'damage', deed, targetIds, cause, toRoll, rolled });
}

export function resumeDamage(play: FifthPlay, task: DamageTask, roll: RollResult): void {
  const [part, ...toRoll] = task.toRoll;
  if (!part) return;
  const hasOthers = toRoll.length + task.rolled.parts.length > 0;
  const rolled = {
    parts: [...task.rolled.parts, { amount: Math.max(roll.total, 0), type: part.type }],
    working: [...task.rolled.working, hasOthers ? `${part.type}: ${roll.working}` : roll.working],
  };
  carryOn(play, { ...task, toRoll, rolled });
}
