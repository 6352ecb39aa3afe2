import { withBonus } from '@/lib/dice';
import { findActor, requireActor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import type { Edge } from '../commands';
import type { FifthPlay } from '../types';
import { rollDamage } from './damage-rolls';
import type { AttackTask, Deed } from './tasks';

const EDGE_NOTATION = { advantage: ' adv', normal: '', disadvantage: ' dis' };
const VERBS = { miss: 'misses', hit: 'hits', critical: 'critically hits' };

export function judgeAttack(roll: RollResult, ac: number): keyof typeof VERBS {
  if (roll.face === 20) return 'critical';
  return roll.face !== 1 && roll.total >= ac ? 'hit' : 'miss';
}

export function attack(play: FifthPlay, deed: Deed, targetId: string, edge: Edge): void {
  const bonus = deed.action.toHit ?? 0;
  const withEdge = edge === 'normal' ? '' : `, with ${edge}`;
  play.ask(
    {
      rollerId: deed.actorId,
      purpose: `${deed.action.name} against ${requireActor(play, targetId).name}${withEdge}`,
      notation: withBonus('d20', bonus) + EDGE_NOTATION[edge],
      face: { sides: 20, bonus },
    },
    { step: 'attack', deed, targetId, edge },
  );
}

export function resumeAttack(
  play: FifthPlay,
  { deed, targetId }: AttackTask,
  roll: RollResult,
): void {
  const { action } = deed;
  const attacker = requireActor(play, deed.actorId);
  const target = findActor(play, targetId);
  if (!target) return tell(play, say`The target has left. ${action.name} hits nothing`);

  const result = judgeAttack(roll, target.ac);
  const natural = roll.face === 1 || roll.face === 20 ? `, a natural ${roll.face}` : '';
  tell(play, say`${attacker} ${VERBS[result]} ${target} with ${action.name}`, {
    working: [`${roll.working} vs AC ${target.ac}${natural}`],
  });
  announce(play, say`${attacker} ${VERBS[result]} ${target}.`);
  if (result !== 'miss') rollDamage(play, deed, [targetId], result, action.damage);
}
