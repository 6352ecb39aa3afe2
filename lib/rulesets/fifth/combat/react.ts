import { current } from 'immer';
import { findActor, requireOnTable, type Actor } from '@/lib/engine/actors';
import { rewindDeed } from '@/lib/engine/fight/rewind';
import { refuse } from '@/lib/engine/refusal';
import type { CommandOf } from '../commands';
import { whyCannotAct } from '../conditions';
import { counterOf, REACTION } from '../counters';
import type { FifthPlay } from '../types';
import type { Deed, Reaction } from './deed';
import { latestIn, type Latest } from './latest';
import { perform } from './perform';
import { checkAble, sideOf } from './plan';
import { REACTIONS } from './reaction-cost';
import { blowsFor, canCounter, REACTION_NAMES } from './reactions-on-offer';
import { deedIdOf } from './tasks';

const TOO_LATE = 'Too much has happened since. Undo back to it, and react then.';

function reactionFor(latest: Latest, { kind, blow: key, reactorId }: CommandOf<'react'>): Reaction {
  if (kind === 'counter') {
    if (!canCounter(latest)) refuse(`${latest.deed.name} cannot be countered.`);
    return { kind, reactorId: reactorId ?? refuse('Say who counters it.') };
  }
  const blow = blowsFor(latest, kind).find((each) => key === undefined || each.key === key);
  if (!blow) refuse(`${REACTION_NAMES[kind]} changes nothing about that.`);
  // A shield protects only whoever casts it.
  return { kind, blow: blow.key, reactorId: (kind !== 'shield' && reactorId) || blow.targetId };
}

/** The reaction that casting this spell amounts to, if it is on offer to this caster. */
export function reactionByCasting(
  play: FifthPlay,
  caster: Actor,
  spell: string,
): Reaction | undefined {
  const latest = latestIn(play.state);
  if (!latest) return undefined;
  if (spell === REACTIONS.shield.spell) {
    const blow = blowsFor(latest, 'shield').find(({ targetId }) => targetId === caster.id);
    return blow && { kind: 'shield', blow: blow.key, reactorId: caster.id };
  }
  if (spell !== REACTIONS.counter.spell || !canCounter(latest)) return undefined;
  const doer = findActor(play, latest.deed.actorId);
  return doer && sideOf(doer) !== sideOf(caster)
    ? { kind: 'counter', reactorId: caster.id }
    : undefined;
}

function checkCanReact(reactor: Actor, { reactions }: Deed): void {
  const hindrance = whyCannotAct(reactor);
  if (hindrance) refuse(`${reactor.name} ${hindrance}.`);
  const hasReacted = reactions.some(({ reactorId }) => reactorId === reactor.id);
  if (hasReacted || counterOf(reactor, REACTION)?.left === 0) {
    refuse(`${reactor.name} has used their reaction. It comes back when their turn starts.`);
  }
}

/** Puts everyone back, and plays the latest deed again with the same rolls and this reaction. */
export function amend(play: FifthPlay, reaction: Reaction, overrule = false): Actor {
  const latest = latestIn(play.state) ?? refuse(TOO_LATE);
  const before = current(latest.deed);
  const deed = { ...before, reactions: [...before.reactions, reaction] };
  rewindDeed(play);

  // They are judged as they were before it: a blow that fells someone can still be warded off.
  const reactor = requireOnTable(play, reaction.reactorId);
  if (!overrule) checkCanReact(reactor, before);
  const key = reaction.way?.key;
  checkAble(play, reactor, key ? [{ key, amount: 1 }] : [], overrule);

  const { now } = play.state;
  now.prompts = now.prompts.filter(({ task }) => deedIdOf(task) !== deed.id);
  Object.assign(latest, { deed, blows: [] });
  perform({ ...play, realDice: latest.realDice }, deed);
  return reactor;
}

export function react(play: FifthPlay, command: CommandOf<'react'>): string {
  const latest = latestIn(play.state);
  if (latest?.deed.id !== command.deedId) refuse(TOO_LATE);
  const reactor = amend(play, reactionFor(latest, command));
  return `${reactor.name}'s reaction`;
}
