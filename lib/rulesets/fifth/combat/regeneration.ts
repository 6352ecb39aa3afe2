import { heal } from '@/lib/engine/actor/health';
import { findActor, requireActor, takesTurns, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, requireFight, tell } from '@/lib/engine/play';
import type { Slot } from '@/lib/engine/state/fight';
import { refill } from '../counters';
import { memoryOf, remember } from '../memory';
import { traitsOf } from '../stats';
import type { FifthPlay } from '../types';
import type { TaskOf } from './tasks';

/** Such as a troll, whose regeneration works from 0 HP. */
export function mayRise(actor: Actor): boolean {
  if (actor.combatant?.standing !== 'defeated' || actor.hero) return false;
  return traitsOf(actor).some(({ regeneration, cue }) => regeneration && cue === 'death');
}

export function isYetToRise(actor: Actor): boolean {
  const { staysDown, scorchedBy } = memoryOf(actor);
  return mayRise(actor) && !staysDown && !scorchedBy;
}

export function offerRegeneration(play: FifthPlay, actor: Actor): void {
  const hp = traitsOf(actor).find(({ regeneration }) => regeneration)?.regeneration?.hp;
  const { scorchedBy } = memoryOf(actor);
  if (hp === undefined) return;
  if (scorchedBy) {
    remember(actor, { scorchedBy: undefined });
    return tell(play, say`${actor} took ${scorchedBy} damage, and does not regenerate`);
  }
  const rises = mayRise(actor);
  if ((actor.vitals.hp === 0 && !rises) || actor.vitals.hp >= actor.maxHp) return;
  play.ask(
    {
      rollerId: actor.id,
      purpose: `Regeneration, ${hp} HP${rises ? ', to rise from 0' : ''}`,
      notation: '',
      offer: { accept: 'Regenerate', decline: rises ? 'It stays down' : 'Skip' },
    },
    { step: 'regenerate', actorId: actor.id, hp, ...(rises && { rises }) },
  );
}

/** Each fall brings one chance. Whoever does not regenerate then is dead. */
export function offerToRise(play: FifthPlay, { members }: Slot): void {
  for (const actor of members.flatMap((id) => findActor(play, id) ?? [])) {
    if (!mayRise(actor) || memoryOf(actor).staysDown) continue;
    remember(actor, { staysDown: true });
    offerRegeneration(play, actor);
  }
}

/** The slots whose turns would come next, had they anyone left to take them. */
export function passedOverAfter(play: FifthPlay, slot: Slot): Slot[] {
  const { order } = requireFight(play);
  const place = order.findIndex(({ id }) => id === slot.id);
  const following = [...order.slice(place + 1), ...order.slice(0, place)];
  const next = following.findIndex((each) => takesTurns(play, each));
  return next === -1 ? following : following.slice(0, next);
}

export function regenerate(play: FifthPlay, { actorId, hp }: TaskOf<'regenerate'>): void {
  const actor = requireActor(play, actorId);
  const wasDown = actor.vitals.hp === 0;
  heal(play, actor, hp, ['Regeneration']);
  if (!wasDown || actor.vitals.hp === 0) return;
  refill(actor, ['turn']);
  tell(play, say`${actor} may take its turn now`);
  announce(play, say`${actor} rises again!`);
}
