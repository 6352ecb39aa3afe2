import type { Check } from '@/lib/prep/records/check';
import { addCondition } from '../actor/conditions';
import type { Actor } from '../actors';
import type { Play } from '../play';

const PENALTY = 'Penalty';

/** An NPC gives one answer, however many ask, so one success is enough. */
export function favourShift({ social }: Check, anyonePassed: boolean): number {
  if (social?.against !== 'npc') return 0;
  return anyonePassed ? social.favourWon : 0 - social.favourLost;
}

/** Marks a hero with a reminder for the GM. What the hero does is still the player's to say. */
export function addPenalty(play: Play, hero: Actor, { social, ends }: Check): void {
  if (!social?.penalty) return;
  const penalty = ends ? `${social.penalty} (ends ${ends})` : social.penalty;
  // Gaining a condition again replaces it, which would lose a penalty from another check.
  const earlier = hero.vitals.conditions.find(({ name }) => name === PENALTY)?.note ?? '';
  const note = earlier.includes(penalty) ? earlier : [earlier, penalty].filter(Boolean).join('; ');
  addCondition(play, hero, { name: PENALTY, note }, [penalty]);
}
