import { withBonus } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { capitalised } from '@/lib/engine/words';
import { sufferedAmong } from '../conditions';
import type { Ability } from '../creature';
import { diceOn } from '../effects/modifiers';
import { keepsOwnMind } from '../shapes';
import { ownStats, saveBonus, statsOf } from '../stats';
import type { FifthPlay } from '../types';
import { EDGE_NOTATION, edgeOnSave, MOTIONLESS, withWords, type Circumstances } from './edge';
import { askOnce } from './latest';
import type { Saving, TaskOf } from './tasks';
import { hazardsAtStake } from './wards';

const OF_THE_MIND: readonly Ability[] = ['int', 'wis', 'cha'];

function bonusOf(actor: Actor, ability: Ability): number {
  const keepsMind = OF_THE_MIND.includes(ability) && keepsOwnMind(actor);
  return saveBonus(keepsMind ? ownStats(actor) : statsOf(actor), ability);
}

interface Asking extends Circumstances {
  /** Only the GM can tell whether it is called for. This says when it is. */
  when?: string;
}

/** `words` tell a player with real dice what is in it. */
export function saveDice(
  actor: Actor,
  ability: Ability,
  circumstances: Circumstances = {},
): { notation: string; words: string } {
  const { edge } = edgeOnSave(actor, ability, circumstances);
  const { dice, names } = diceOn(actor, 'saveDie');
  const notation = withBonus('d20', bonusOf(actor, ability)) + dice + EDGE_NOTATION[edge];
  return { notation, words: withWords(edge, names) };
}

/** The condition that fails this save with no roll, if they have one. */
export function helplessAgainst(actor: Actor, ability: Ability | undefined): string | undefined {
  return ability === 'str' || ability === 'dex' ? sufferedAmong(actor, MOTIONLESS)[0] : undefined;
}

function purposeOf({ ability, dc, against, stake }: Saving): string {
  const aim = {
    blow: `against ${against}`,
    concentration: 'to keep concentrating',
    shakeOff: `to end ${against}`,
    fortitude: `for ${against}`,
  };
  return `${capitalised(ability)} save ${aim[stake.kind]}, DC ${dc}`;
}

function failUnrolled(play: FifthPlay, asked: TaskOf<'save'>, why: string, when?: string): void {
  // It is kept apart from a rolled save, since a reaction may spare them what left them helpless.
  const { mark } = asked;
  const task = { ...asked, ...(mark && { mark: { ...mark, key: `${mark.key}:helpless` } }) };
  if (when === undefined) {
    const working = `${why}, so no roll`;
    return play.rules.resume(play, task, { total: 0, face: null, working, passed: false });
  }
  const purpose = `${purposeOf(task)}, ${why}${when && `. ${when}`}`;
  const offer = { accept: 'It fails', decline: 'Skip' };
  askOnce(play, { rollerId: task.targetId, purpose, notation: '', offer }, task);
}

export function askSave(
  play: FifthPlay,
  target: Actor,
  saving: Omit<Saving, 'targetId'>,
  { when, ...circumstances }: Asking = {},
): void {
  const { ability, dc } = saving;
  const task = { step: 'save', targetId: target.id, ...saving } as const;
  const helpless = helplessAgainst(target, ability);
  if (helpless) return failUnrolled(play, task, helpless, when);

  const hazards = hazardsAtStake(play, target, saving.stake);
  const { notation, words } = saveDice(target, ability, { ...circumstances, hazards });
  const purpose = purposeOf(task) + words;
  askOnce(
    play,
    {
      rollerId: target.id,
      purpose: when ? `${purpose}. ${when}` : purpose,
      notation,
      dc,
      ...(when !== undefined && { offer: { accept: 'Roll it', decline: 'Skip' } }),
    },
    task,
  );
}
