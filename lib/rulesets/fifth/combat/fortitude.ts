import { reviveIfHealed } from '@/lib/engine/actor/health';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import { splitActionName } from '../describe';
import { memoryOf, remember } from '../memory';
import { traitsOf } from '../stats';
import type { FifthPlay } from '../types';
import { askSave } from './ask-save';
import { fifthTaskSchema, type Mark } from './tasks';

/** Undead Fortitude. The creature lies defeated while its save waits, and gets up on a success. */

const BASE_DC = 5;

interface Felling {
  damage: number;
  types: readonly string[];
  critical: boolean;
  wasDown: boolean;
  mark: Mark | undefined;
}

function hasSaveWaiting(play: FifthPlay, { id }: Actor): boolean {
  return play.state.now.prompts.some((prompt) => {
    const task = fifthTaskSchema.safeParse(prompt.task).data;
    return task?.step === 'save' && task.stake.kind === 'fortitude' && task.targetId === id;
  });
}

export function isPastFortitude(actor: Actor): boolean {
  return actor.vitals.hp > 0 || memoryOf(actor).staysDown === true;
}

/** Damage that lands while an earlier save waits, as the next dart does, takes a save of its own. */
export function offerFortitude(play: FifthPlay, target: Actor, felling: Felling): void {
  const { damage, types, critical, wasDown, mark } = felling;
  const trait = traitsOf(target).find(({ grants }) => grants === 'undeadFortitude');
  if (!trait || target.hero || isPastFortitude(target)) return;
  if (wasDown && !hasSaveWaiting(play, target)) return;

  const against = splitActionName(trait.name).title;
  if (critical || types.includes('radiant')) {
    remember(target, { staysDown: true });
    const cause = critical ? 'a critical hit' : 'radiant damage';
    return tell(play, say`${target}'s ${against} is no help against ${cause}`);
  }
  askSave(
    play,
    target,
    {
      against,
      ability: 'con',
      dc: BASE_DC + damage,
      stake: { kind: 'fortitude' },
      ...(mark && { mark: { ...mark, key: `${mark.key}:fortitude` } }),
    },
    { when: '' },
  );
}

export function settleFortitude(play: FifthPlay, target: Actor, saved: boolean): void {
  if (!saved) return remember(target, { staysDown: true });
  if (hasSaveWaiting(play, target)) return;
  target.vitals.hp = 1;
  tell(play, say`${target} is left with 1 HP`);
  announce(play, say`${target} rises again!`);
  reviveIfHealed(play, target);
}
