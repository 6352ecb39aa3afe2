import { removeCondition } from '@/lib/engine/actor/conditions';
import { isOut, requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { capitalised } from '@/lib/engine/words';
import { counterOf, limitOf, spend, type Counter } from '../counters';
import { immunityTo } from '../effects/apply-effect';
import { notesOn } from '../effects/borne';
import { endConcentration } from '../effects/concentration';
import { guardedBy } from '../guards/guarding';
import { traitsOf } from '../stats';
import type { FifthPlay } from '../types';
import { strikeOf } from './deed';
import { settleFortitude } from './fortitude';
import { afterDefences } from './harm';
import { dealRolled } from './land';
import { askOnce, noteBlow } from './latest';
import { leaveEffect, spare } from './take-hold';
import type { Saving, TaskOf } from './tasks';

function shakeOff(play: FifthPlay, target: Actor, name: string): void {
  const condition = target.vitals.conditions.find((each) => each.name === name);
  const action = condition && notesOn(condition).sparesFrom;
  if (action) spare(play, condition.sourceId, action, target);
  removeCondition(play, target, name);
}

function settleBlow(
  play: FifthPlay,
  stake: Extract<Saving['stake'], { kind: 'blow' }>,
  target: Actor,
  saved: boolean,
): void {
  const { deed, strike, rolled } = stake;
  const { name, save, toHit } = strikeOf(deed, strike).move;
  const outcome = saved ? 'saved' : 'failed';
  if (toHit === undefined) noteBlow(play, stake, target.id, { outcome });
  const isHurt = rolled.parts.length > 0 && (!saved || save?.half);
  const mayEvade = save?.half && save.ability === 'dex';
  const evasion = mayEvade ? guardedBy(target, ({ evades }) => evades) : undefined;
  if (isHurt && evasion && saved) {
    tell(play, say`${target} takes no damage`, { working: [evasion] });
  } else if (isHurt) {
    announce(play, say`${target} is hit.`);
    dealRolled(play, stake, target, outcome, evasion);
  }
  if (!saved) return leaveEffect(play, stake, target, true);
  if (save?.thenImmune) spare(play, deed.actorId, name, target);
  if (deed.from?.ends) shakeOff(play, target, deed.from.condition);
}

function settleSave(play: FifthPlay, { targetId, stake }: Saving, saved: boolean): void {
  const target = requireActor(play, targetId);
  if (stake.kind === 'blow') settleBlow(play, stake, target, saved);
  else if (stake.kind === 'fortitude') settleFortitude(play, target, saved);
  else if (stake.kind === 'shakeOff' && saved) shakeOff(play, target, stake.condition);
  else if (stake.kind === 'concentration' && !saved) endConcentration(play, target);
}

function resistanceLeft(actor: Actor): Counter | undefined {
  const trait = traitsOf(actor).find(({ grants }) => grants === 'legendaryResistance');
  const counter = trait && counterOf(actor, limitOf(trait)?.key);
  return counter && counter.left > 0 && !isOut(actor) ? counter : undefined;
}

/** A red dragon need not be asked about a fireball. */
function isHarmless({ stake }: Saving, target: Actor): boolean {
  if (stake.kind !== 'blow' || stake.rolled.parts.length === 0) return false;
  const { save, magical = false } = strikeOf(stake.deed, stake.strike).move;
  const parts = stake.rolled.parts.map((part) => ({ ...part, halved: false }));
  const { total } = afterDefences(target, { parts, magical, critical: false, working: [] });
  const leavesEffect = save?.effect && !immunityTo(save.effect, target);
  return total === 0 && !leavesEffect && !stake.deed.from?.ends;
}

export function resumeSave(play: FifthPlay, task: TaskOf<'save'>, roll: RollResult): void {
  const { against, ability, dc, stake, mark } = task;
  const target = requireActor(play, task.targetId);
  const saved = roll.passed ?? roll.total >= dc;
  const words = {
    concentration: say`${target} ${saved ? 'keeps' : 'loses'} concentration`,
    shakeOff: say`${target} ${saved ? 'shakes' : 'fails to shake'} off ${against}`,
    fortitude: say`${target} ${saved ? 'makes' : 'fails'} its save for ${against}`,
    blow: say`${target} ${saved ? 'saves' : 'fails to save'} against ${against}`,
  };
  tell(play, words[stake.kind], {
    working: [`${roll.working || 'no roll'} vs ${capitalised(ability)} DC ${dc}`],
  });

  const resistance = saved || isHarmless(task, target) ? undefined : resistanceLeft(target);
  if (!resistance) return settleSave(play, task, saved);
  askOnce(
    play,
    {
      rollerId: target.id,
      purpose: `Legendary Resistance against ${against}? ${resistance.left} of ${resistance.max} left`,
      notation: '',
      offer: { accept: 'Succeed', decline: 'Let it fail' },
    },
    { ...task, step: 'resist', ...(mark && { mark: { ...mark, key: `${mark.key}:resist` } }) },
  );
}

/** Two offers may wait for one last use, so it is looked for again. */
export function resumeResistance(play: FifthPlay, task: TaskOf<'resist'>, isTaken: boolean): void {
  const target = requireActor(play, task.targetId);
  const resistance = isTaken ? resistanceLeft(target) : undefined;
  if (resistance) {
    tell(play, say`${target} chooses to succeed against ${task.against}`, {
      working: [spend(target, resistance.key)],
    });
  } else if (isTaken) {
    tell(play, say`${target} has no Legendary Resistance left`);
  }
  settleSave(play, task, resistance !== undefined);
}
