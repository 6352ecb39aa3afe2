import { findActor, isOut, requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { applyEffect } from '../effects/apply-effect';
import { isConcentratingOn } from '../effects/concentration';
import { memoryOf, remember } from '../memory';
import { wearShape } from '../shapes';
import type { FifthPlay } from '../types';
import { strikeOf, type Deed } from './deed';
import { askOnce, markOf } from './latest';
import type { TaskOf } from './tasks';

export function isSpared(source: Actor, action: string, target: Actor): boolean {
  const { spared = [] } = memoryOf(source);
  return spared.some((each) => each.action === action && each.id === target.id);
}

export function spare(
  play: FifthPlay,
  sourceId: string | undefined,
  action: string,
  target: Actor,
): void {
  const source = findActor(play, sourceId ?? '');
  if (!source || isSpared(source, action, target)) return;
  remember(source, { spared: [...(memoryOf(source).spared ?? []), { action, id: target.id }] });
}

function transform(play: FifthPlay, target: Actor, shapeId: string, shapedBy: string): void {
  const block = play.creature(shapeId);
  if (!block) return tell(play, say`That creature is no longer in the bestiary`);
  if (target.vitals.hp === 0) return tell(play, say`${target} has no HP, and keeps their shape`);
  wearShape(play, target, block, shapedBy);
}

export function takeHold(
  play: FifthPlay,
  { deed, strike, targetId, afterSave }: TaskOf<'hold'>,
): void {
  const { move } = strikeOf(deed, strike);
  const effect = afterSave ? move.save?.effect : move.effect;
  const target = requireActor(play, targetId);
  const { sustainedBy, shapeId } = deed;
  if (!effect) return;
  if (sustainedBy && !isConcentratingOn(play, deed.actorId, sustainedBy)) {
    return tell(play, say`${deed.name} has ended already`);
  }
  const notes = {
    ...(move.magical && { magical: true }),
    ...(sustainedBy && { sustainedBy }),
    ...(afterSave && move.save?.thenImmune && { sparesFrom: move.name }),
  };
  const holds = applyEffect(play, target, effect, { id: deed.actorId }, notes);
  if (holds && shapeId) transform(play, target, shapeId, effect.name);
}

/** Leaves the strike's effect on its target, at once or, if only the GM can tell, on their word. */
export function leaveEffect(
  play: FifthPlay,
  { deed, strike }: { deed: Deed; strike: number },
  target: Actor,
  afterSave: boolean,
): void {
  const { move } = strikeOf(deed, strike);
  const effect = afterSave ? move.save?.effect : move.effect;
  if (!effect || isOut(requireActor(play, target.id))) return;
  const task = { step: 'hold', deed, strike, targetId: target.id, afterSave } as const;
  if (!effect.when) return takeHold(play, task);
  askOnce(
    play,
    {
      rollerId: target.id,
      purpose: `${effect.name} by ${move.name}? ${effect.when}`,
      notation: '',
      offer: { accept: 'Apply', decline: 'Skip' },
    },
    { ...task, mark: markOf(deed, 'hold', strike, target.id, String(afterSave)) },
  );
}
