import { rollDice, withBonus } from '@/lib/dice';
import { addCondition, countdownFor } from '@/lib/engine/actor/conditions';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { newId, requireFight, tell } from '@/lib/engine/play';
import type { Entrants } from '@/lib/engine/rule-set';
import type { Marker, Slot } from '@/lib/engine/state/fight';
import { SURPRISED } from '../conditions';
import { refill } from '../counters';
import { initiativeBonus, statsOf } from '../stats';
import type { FifthPlay } from '../types';
import { hasLair, LAIR } from './offers';

function rollInitiative(play: FifthPlay, actor: Actor): { total: number; working: string } {
  return rollDice(withBonus('d20', initiativeBonus(statsOf(actor))), play.dice);
}

function isSummoned({ combatant }: Actor): boolean {
  return combatant?.kind === 'creature' && combatant.summoned === true;
}

/** A creature with lair actions is taken to be at home. If it is not, the GM removes the row. */
function addLair(play: FifthPlay): void {
  const { markers } = requireFight(play);
  if (!markers.some(({ name }) => name === LAIR.name)) markers.push({ id: newId(play), ...LAIR });
}

export function enter(play: FifthPlay, entrants: Entrants[]): void {
  for (const { actors, typed, surprised } of entrants) {
    const isGroup = play.ruleSettings.groupInitiative || actors.every(isSummoned);
    if (actors.some(hasLair)) addLair(play);
    let shared = typed === null ? null : { total: typed, working: 'typed in' };
    for (const actor of actors) {
      const { total, working } = shared ?? rollInitiative(play, actor);
      refill(actor, ['turn']);
      if (isGroup) shared = { total, working };
      if (actor.combatant) actor.combatant.initiative = total;
      tell(play, say`${actor}'s initiative: ${total}`, { working: [working], quiet: true });

      if (!surprised) continue;
      const countdown = countdownFor(play, { kind: 'nextTurn', edge: 'end', whoseId: actor.id });
      addCondition(play, actor, { name: SURPRISED, countdown });
    }
  }
}

/** Highest first. Ties go to the higher modifier, then to heroes, and a lair loses them all. */
export function slots(actors: Actor[], markers: Marker[]): Slot[] {
  const rows = [
    ...actors.map((actor) => ({
      slot: { id: actor.id, members: [actor.id] },
      initiative: actor.combatant?.initiative ?? 0,
      bonus: initiativeBonus(statsOf(actor)),
      isHero: actor.hero !== null,
    })),
    ...markers.map(({ id, initiative }) => ({
      slot: { id, members: [] },
      initiative,
      bonus: Number.MIN_SAFE_INTEGER,
      isHero: false,
    })),
  ];
  rows.sort(
    (a, b) =>
      b.initiative - a.initiative || b.bonus - a.bonus || Number(b.isHero) - Number(a.isHero),
  );
  return rows.map(({ slot }) => slot);
}
