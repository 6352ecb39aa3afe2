import { withBonus } from '@/lib/dice';
import { findActor, requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { sufferedAmong } from '../conditions';
import { armourOf, damageOfHit, diceOn } from '../effects/modifiers';
import type { FifthPlay } from '../types';
import { endEffectsOn } from './after-damage';
import { rollAmounts } from './amounts';
import { blowKey, isAmended, strikeOf, whichOf } from './deed';
import { EDGE_NOTATION, isClose, proposeEdge, withWords } from './edge';
import { askOnce, goOnTo, markOf, noteBlow } from './latest';
import { raiseShield } from './shield';
import type { TaskOf } from './tasks';

const VERBS = { miss: 'misses', hit: 'hits', critical: 'critically hits' };

function judgeAttack(roll: RollResult, ac: number): keyof typeof VERBS {
  if (roll.face === 20) return 'critical';
  return roll.face !== 1 && roll.total >= ac ? 'hit' : 'miss';
}

export function attack(play: FifthPlay, { deed, strike }: TaskOf<'strike'>, target: Actor): void {
  const attacker = requireActor(play, deed.actorId);
  const { move, edge: chosen } = strikeOf(deed, strike);
  const edge = chosen ?? proposeEdge(attacker, target, move.range).edge;
  const bonus = move.toHit ?? 0;
  const { dice, names } = diceOn(attacker, 'attackDie');
  askOnce(
    play,
    {
      rollerId: attacker.id,
      purpose: `${move.name} against ${target.name}${whichOf(deed, strike)}${withWords(edge, names)}`,
      notation: withBonus('d20', bonus) + dice + EDGE_NOTATION[edge],
      face: { sides: 20, bonus, ...(dice && { dice }) },
    },
    { step: 'attack', deed, strike, mark: markOf(deed, 'attack', strike) },
  );
}

export function resumeAttack(play: FifthPlay, task: TaskOf<'attack'>, roll: RollResult): void {
  const { deed, strike } = task;
  const { move, targetIds } = strikeOf(deed, strike);
  const attacker = requireActor(play, deed.actorId);
  const target = findActor(play, targetIds[0] ?? '');
  if (!target) {
    tell(play, say`The target has left. ${move.name} hits nothing`);
    return goOnTo(play, deed, strike + 1);
  }
  const blow = blowKey(strike, target.id);
  raiseShield(play, deed, blow, target);

  const armour = armourOf(target);
  const isFoiled = isAmended(deed, 'miss', blow);
  const judged = isFoiled ? 'miss' : judgeAttack(roll, armour.ac);
  const [helpless] = isClose(move.range) ? sufferedAmong(target, ['Paralyzed', 'Unconscious']) : [];
  const outcome = judged === 'hit' && helpless ? 'critical' : judged;
  const remarks = [
    `${roll.working} vs ${armour.working}`,
    (roll.face === 1 || roll.face === 20) && `a natural ${roll.face}`,
    outcome !== judged && `target ${helpless}`,
    isFoiled && 'foiled by a reaction',
  ];
  tell(play, say`${attacker} ${VERBS[outcome]} ${target} with ${move.name}`, {
    working: [remarks.filter(Boolean).join(', ')],
  });
  announce(play, say`${attacker} ${VERBS[outcome]} ${target}.`);
  noteBlow(play, task, target.id, { outcome });

  const { parts, names } = damageOfHit(attacker, target, move, deed.kind === 'spell');
  endEffectsOn(play, attacker, 'attacking', 'acting');
  endEffectsOn(play, target, 'attacked');
  if (outcome === 'miss') goOnTo(play, deed, strike + 1);
  else rollAmounts(play, task, outcome, parts, names);
}
