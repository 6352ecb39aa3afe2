import { addCondition, removeCondition } from '@/lib/engine/actor/conditions';
import { defeat } from '@/lib/engine/actor/health';
import { dropShape } from '@/lib/engine/actor/shapes';
import { requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell, type Play } from '@/lib/engine/play';
import type { Vitals } from '@/lib/engine/state/vitals';
import { EXHAUSTION } from '../conditions';
import { exhaustionOf } from './borne';

/** The level from which each holds. */
export const EXHAUSTED = { checks: 1, attacksAndSaves: 3, halfHp: 4, dead: 6 };

export function maxHpOf(vitals: Vitals, maxHp: number): number {
  return exhaustionOf(vitals) >= EXHAUSTED.halfHp ? Math.max(1, Math.floor(maxHp / 2)) : maxHp;
}

/** For someone who has the condition already. */
export function markExhaustion(play: Play, actor: Actor, level: number): void {
  const condition = actor.vitals.conditions.find(({ name }) => name === EXHAUSTION);
  if (!condition) return;
  Object.assign(condition, { note: `level ${level}`, rules: { level } });
  tell(play, say`${actor} is at exhaustion level ${level}`);
  actor.vitals.hp = Math.min(actor.vitals.hp, requireActor(play, actor.id).maxHp);
  if (level < EXHAUSTED.dead) return;
  dropShape(play, actor);
  actor.vitals.hp = 0;
  defeat(play, actor);
}

export function setExhaustion(play: Play, actor: Actor, level: number): void {
  if (level <= 0) return removeCondition(play, actor, EXHAUSTION);
  if (exhaustionOf(actor.vitals) === 0) addCondition(play, actor, { name: EXHAUSTION });
  if (exhaustionOf(actor.vitals) !== level) markExhaustion(play, actor, level);
}
