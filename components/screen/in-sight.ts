import type { PublicCombatant } from '@/lib/screen/public-view';

export interface InSight {
  /** Each with its place in the whole order. */
  rows: { place: number; combatant: PublicCombatant }[];
  /** Those still fighting for whom there is no room. */
  more: number;
  /** Those who are out of the fight and have given up their rows. */
  out: number;
}

interface Room {
  /** Beyond this many, those who are out are dropped. */
  comfortable: number;
  most: number;
}

/** Chooses whom to list. When not all fit, the list starts with whoever is up and runs round. */
export function inSight(order: readonly PublicCombatant[], { comfortable, most }: Room): InSight {
  const everyone = order.map((combatant, place) => ({ place, combatant }));
  if (everyone.length <= comfortable) return { rows: everyone, more: 0, out: 0 };

  const turnHasFallen = !order.some(({ isUp, isOut }) => isUp && !isOut);
  const standing = everyone.filter(
    ({ combatant }) => !combatant.isOut || (combatant.isUp && turnHasFallen),
  );
  const out = everyone.length - standing.length;
  if (standing.length <= most) return { rows: standing, more: 0, out };

  const up = standing.findIndex(({ combatant }) => combatant.isUp);
  const first = Math.max(up, 0);
  const rows = [...standing.slice(first), ...standing.slice(0, first)].slice(0, most);
  return { rows, more: standing.length - most, out };
}
