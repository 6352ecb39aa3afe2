import { takeShape } from '@/lib/engine/actor/shapes';
import { requireActor, type Actor } from '@/lib/engine/actors';
import type { Play } from '@/lib/engine/play';
import { limitsOf, setSpent } from './counters';
import { memoryOf, remember } from './memory';
import { spellNamed } from './spells/spell-book';
import { ownStats, statsOf } from './stats';

/** A new body has all its uses, whatever the last of its kind spent. */
function freshen(actor: Actor): void {
  const own = new Set(limitsOf(ownStats(actor)).map(({ key }) => key));
  for (const { key } of limitsOf(statsOf(actor))) {
    if (!own.has(key)) setSpent(actor, key, 0);
  }
}

/** `shapedBy` names the effect that keeps them in it, if one does. */
export function wearShape(play: Play, actor: Actor, block: unknown, shapedBy?: string): void {
  takeShape(play, actor, block, shapedBy);
  if (shapedBy) remember(actor, { shapedBy });
  freshen(requireActor(play, actor.id));
}

/** Whoever chose their shape keeps their own mind. Polymorph replaces that too. */
export function keepsOwnMind(actor: Actor): boolean {
  const { shapedBy } = memoryOf(actor);
  return shapedBy === undefined || spellNamed(shapedBy)?.keepsMind === true;
}
