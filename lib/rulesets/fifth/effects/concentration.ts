import { addCondition, removeCondition } from '@/lib/engine/actor/conditions';
import { dropShape } from '@/lib/engine/actor/shapes';
import { everyoneWith, findActor, hasCondition, type Actor } from '@/lib/engine/actors';
import type { Play } from '@/lib/engine/play';
import { activeFight } from '@/lib/engine/state/table-state';
import { CONCENTRATING } from '../conditions';
import type { Lasts } from '../effect';
import { hasLooseEnds, memoryOf, remember } from '../memory';
import { timingOf } from './apply-effect';
import { concentrationOf, notesOn, type Notes } from './borne';

export function isConcentratingOn(play: Play, actorId: string | undefined, key: string): boolean {
  const actor = findActor(play, actorId ?? '');
  const held = actor && concentrationOf(actor);
  return held !== undefined && notesOn(held).key === key;
}

/** A shape and the spell that imposes it end together, whichever goes first. */
function releaseShape(play: Play, actor: Actor): void {
  const { shapedBy } = memoryOf(actor);
  if (shapedBy === undefined || (actor.vitals.shape && hasCondition(actor, shapedBy))) return;
  remember(actor, { shapedBy: undefined });
  removeCondition(play, actor, shapedBy);
  dropShape(play, actor);
}

/** Ends every effect that nobody is concentrating on any more. */
export function releaseEffects(play: Play): void {
  for (const actor of everyoneWith(play, activeFight(play.state), hasLooseEnds)) {
    for (const condition of actor.vitals.conditions) {
      const { sustainedBy } = notesOn(condition);
      if (sustainedBy === undefined || isConcentratingOn(play, condition.sourceId, sustainedBy))
        continue;
      removeCondition(play, actor, condition.name);
    }
    releaseShape(play, actor);
  }
}

export function endConcentration(play: Play, actor: Actor): void {
  if (!concentrationOf(actor)) return;
  removeCondition(play, actor, CONCENTRATING);
  releaseEffects(play);
}

export function startConcentration(
  play: Play,
  actor: Actor,
  on: { name: string; lasts?: Lasts },
  notes: Notes,
): void {
  const timing = timingOf(play, on.lasts, actor, actor);
  addCondition(play, actor, {
    name: CONCENTRATING,
    note: on.name,
    isQuiet: true,
    countdown: timing.countdown,
    minutesLeft: timing.minutesLeft,
    rules: { ...timing.notes, ...notes },
  });
}
