import { actorsIn, findActor, type Actor, type Table } from '@/lib/engine/actors';
import { activeFight } from '@/lib/engine/state/table-state';
import { latestIn, type Blow, type Latest } from '@/lib/rulesets/fifth/combat/latest';
import { blowsFor, canCounter } from '@/lib/rulesets/fifth/combat/reactions-on-offer';
import type { CommandOf, ReactionKind } from '@/lib/rulesets/fifth/commands';
import { whyCannotAct } from '@/lib/rulesets/fifth/conditions';
import { counterOf, REACTION } from '@/lib/rulesets/fifth/counters';
import { spellsOf } from '@/lib/rulesets/fifth/spells/casting';

/** What the GM has pointed at: rows of the order, and perhaps one blow from the list. */
export interface Pointing {
  selectedIds: readonly string[];
  blowKey?: string;
}

function knows(actor: Actor | undefined, spell: string): boolean {
  return actor !== undefined && spellsOf(actor).some(({ name }) => name === spell);
}

function likelyBlow(
  table: Table,
  latest: Latest,
  kind: ReactionKind,
  pointing: Pointing,
): Blow | undefined {
  const blows = blowsFor(latest, kind);
  if (pointing.blowKey) return blows.find(({ key }) => key === pointing.blowKey);
  return (
    blows.find(({ targetId }) => pointing.selectedIds.includes(targetId)) ??
    blows.find(
      ({ targetId }) => kind === 'shield' && knows(findActor(table, targetId), 'Shield'),
    ) ??
    blows[0]
  );
}

function likelyCounterer(table: Table, { deed }: Latest): Actor | undefined {
  const fight = activeFight(table.state);
  const side = findActor(table, deed.actorId)?.combatant?.side;
  const opponents = (fight ? actorsIn(table, fight) : []).filter(
    ({ combatant }) => combatant?.side !== side,
  );
  const able = opponents.filter((each) => !whyCannotAct(each) && counterOf(each, REACTION)?.left);
  return (
    [...able, ...opponents].find((each) => knows(each, 'Counterspell')) ?? able[0] ?? opponents[0]
  );
}

/**
 * What a reaction's key would do just now. One selected row names who reacts; otherwise it is the
 * target or, to counter, the likeliest opponent.
 */
export function reactionFor(
  table: Table,
  kind: ReactionKind,
  pointing: Pointing,
): CommandOf<'react'> | null {
  const latest = latestIn(table.state);
  if (!latest) return null;
  const { id: deedId, actorId } = latest.deed;
  const [only, ...others] = pointing.selectedIds;
  const named = others.length === 0 && only !== actorId ? only : undefined;

  if (kind === 'counter') {
    const reactorId = canCounter(latest)
      ? (named ?? likelyCounterer(table, latest)?.id)
      : undefined;
    return reactorId ? { type: 'react', kind, deedId, reactorId } : null;
  }
  const blow = likelyBlow(table, latest, kind, pointing);
  if (!blow) return null;
  const reactorId = kind === 'shield' ? blow.targetId : (named ?? blow.targetId);
  return { type: 'react', kind, deedId, blow: blow.key, reactorId };
}
