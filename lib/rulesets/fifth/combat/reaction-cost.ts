import { findActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { ordinal } from '@/lib/engine/words';
import { REACTION, spend } from '../counters';
import { castingFor, type CastingWay } from '../spells/casting';
import { spellNamed } from '../spells/spell-book';
import type { FifthPlay } from '../types';
import type { Deed, Reaction } from './deed';

const COUNTERSPELL_BASE_DC = 10;

export const REACTIONS: Record<Reaction['kind'], { words: string; spell?: string }> = {
  miss: { words: 'turns it into a miss' },
  halve: { words: 'halves the damage' },
  shield: { words: 'gains +5 AC', spell: 'Shield' },
  counter: { words: 'counters it', spell: 'Counterspell' },
};

/** Whoever has the spell that such a reaction usually is pays for it, if they can. */
function usualWay(reactor: Actor, kind: Reaction['kind']): CastingWay | undefined {
  const rule = spellNamed(REACTIONS[kind].spell ?? '');
  if (!rule) return undefined;
  const { isKnown, ways } = castingFor(reactor, rule);
  return (isKnown ? ways[0] : undefined) ?? { slot: rule.level };
}

function checkToCounter({ casting }: Deed, { slot }: CastingWay): string | undefined {
  if (!casting || casting.slot <= slot) return undefined;
  const dc = COUNTERSPELL_BASE_DC + casting.slot;
  return `Counterspell at ${ordinal(slot)} level takes a DC ${dc} spellcasting check against a spell of ${ordinal(casting.slot)} level. If that fails, undo takes this back`;
}

export function payForReaction(play: FifthPlay, deed: Deed, reaction: Reaction): void {
  const { kind, reactorId } = reaction;
  const reactor = findActor(play, reactorId);
  if (!reactor) return;
  const way = reaction.way ?? usualWay(reactor, kind);
  spend(reactor, REACTION);
  const paid = way?.key && spend(reactor, way.key);
  const check = kind === 'counter' && way ? checkToCounter(deed, way) : undefined;
  const working = [paid, check].flatMap((line) => line || []);
  tell(play, say`${reactor} reacts, and ${REACTIONS[kind].words}`, {
    ...(working.length > 0 && { working }),
  });
}
