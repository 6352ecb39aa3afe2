import { findActor, hasCondition, isOut, type Actor } from '@/lib/engine/actors';
import type { RollResult } from '@/lib/engine/rolls';
import { counterOf } from '../counters';
import { concentrationOf, notesOn } from '../effects/borne';
import type { FifthPlay } from '../types';
import { resumeAmount } from './amounts';
import { resumeAttack } from './attack';
import { strikeOf, type Deed } from './deed';
import { isDying, resumeDeathSave } from './dying';
import { settleFortitude } from './fortitude';
import { goOnTo, keepRoll } from './latest';
import { beginStrike } from './perform';
import { mayRise, regenerate } from './regeneration';
import { resumeResistance, resumeSave } from './saves';
import { takeHold } from './take-hold';
import type { FifthTask, Saving } from './tasks';
import { resumeRecharge } from './turn';

export function resume(play: FifthPlay, task: FifthTask, roll: RollResult): void {
  keepRoll(play, task.mark, roll);
  switch (task.step) {
    case 'strike':
      return beginStrike(play, task);
    case 'attack':
      return resumeAttack(play, task, roll);
    case 'amount':
      return resumeAmount(play, task, roll);
    case 'save':
      return resumeSave(play, task, roll);
    case 'resist':
      return resumeResistance(play, task, true);
    case 'hold':
      return takeHold(play, task);
    case 'deathSave':
      return resumeDeathSave(play, task, roll);
    case 'recharge':
      return resumeRecharge(play, task, roll);
    case 'regenerate':
      return regenerate(play, task);
  }
}

export function skipped(play: FifthPlay, task: FifthTask): void {
  keepRoll(play, task.mark, 'skip');
  if (task.step === 'attack' || task.step === 'amount') goOnTo(play, task.deed, task.strike + 1);
  if (task.step === 'resist' && findActor(play, task.targetId)) resumeResistance(play, task, false);
  if (task.step === 'save' && task.stake.kind === 'fortitude') {
    const target = findActor(play, task.targetId);
    if (target) settleFortitude(play, target, false);
  }
}

function standing(play: FifthPlay, id: string | undefined): Actor | undefined {
  const actor = findActor(play, id ?? '');
  return actor && !isOut(actor) ? actor : undefined;
}

function hasLapsed(play: FifthPlay, deed: Deed): boolean {
  if (!deed.from) return false;
  const bearer = standing(play, deed.from.bearerId);
  const target = standing(play, strikeOf(deed, 0).targetIds[0]);
  return !bearer || !target || !hasCondition(bearer, deed.from.condition);
}

function isSaveMoot(play: FifthPlay, { targetId, stake }: Saving): boolean {
  const target = findActor(play, targetId);
  if (!target) return true;
  if (stake.kind === 'blow') return false;
  if (stake.kind === 'fortitude') return target.combatant?.standing === 'defeated';
  if (stake.kind === 'shakeOff') return isOut(target) || !hasCondition(target, stake.condition);
  const held = concentrationOf(target);
  return !held || notesOn(held).key !== stake.key;
}

export function isMoot(play: FifthPlay, task: FifthTask): boolean {
  if (task.step === 'save' || task.step === 'resist') return isSaveMoot(play, task);
  if (task.step === 'hold') return !standing(play, task.targetId);
  if (task.step === 'amount' && hasLapsed(play, task.deed)) return true;
  if ('deed' in task) return !findActor(play, task.deed.actorId);

  const actor = findActor(play, task.actorId);
  if (!actor) return true;
  if (isOut(actor)) return !(task.step === 'regenerate' && task.rises && mayRise(actor));
  if (task.step === 'deathSave') return !isDying(actor);
  return task.step === 'recharge' && counterOf(actor, task.key)?.left !== 0;
}
