import { rollDice, withBonus } from '@/lib/dice';
import { addCondition, countdownFor } from '@/lib/engine/actor/conditions';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import type { Entrants } from '@/lib/engine/rule-set';
import type { Marker, Slot } from '@/lib/engine/state/fight';
import { SURPRISED } from '../conditions';
import { initiativeBonus } from '../stats';
import type { FifthPlay } from '../types';

function rollInitiative(play: FifthPlay, actor: Actor): { total: number; working: string } {
  return rollDice(withBonus('d20', initiativeBonus(play.statsOf(actor))), play.dice);
}

export function enter(play: FifthPlay, entrants: Entrants[]): void {
  for (const { actors, typed, surprised } of entrants) {
    let shared = typed === null ? null : { total: typed, working: 'typed in' };
    for (const actor of actors) {
      const { total, working } = shared ?? rollInitiative(play, actor);
      if (play.ruleSettings.groupInitiative) shared = { total, working };
      if (actor.combatant) actor.combatant.initiative = total;
      tell(play, say`${actor}'s initiative: ${total}`, { working: [working], quiet: true });

      if (!surprised) continue;
      const countdown = countdownFor(play, { kind: 'nextTurn', edge: 'end', whoseId: actor.id });
      addCondition(play, actor, { name: SURPRISED, countdown });
    }
  }
}

/** Highest first. Ties go to the higher modifier, then to heroes, and a lair loses them all. */
export function slots(play: FifthPlay, actors: Actor[], markers: Marker[]): Slot[] {
  const rows = [
    ...actors.map((actor) => ({
      slot: { id: actor.id, members: [actor.id] },
      initiative: actor.combatant?.initiative ?? 0,
      bonus: initiativeBonus(play.statsOf(actor)),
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
