import { useRef } from 'react';
import { diceRange } from '@/lib/dice';

/** The "+2" of "1d8+2". Undefined if it ends in no bonus. */
export function bonusIn(notation: string): string | undefined {
  return /[+-]\d+$/.exec(notation)?.[0];
}

/** Null when the dice can come to that. A penalty that takes them below 0 may be typed as 0. */
export function whyImpossible(notation: string, total: number): string | null {
  const { min, max } = diceRange(notation);
  if (total >= min && total <= Math.max(0, max)) return null;
  const bonus = bonusIn(notation);
  const included = bonus ? `, with the ${bonus}` : '';
  return `${notation} comes to between ${min} and ${max}${included}.`;
}

/** Queries an impossible total once. Given again, it stands as the GM's ruling. */
export function useTotalQuery(): (notation: string, total: number) => string | null {
  const queried = useRef<string>(null);
  return (notation, total) => {
    const reason = whyImpossible(notation, total);
    const asked = `${notation} ${total}`;
    if (!reason || queried.current === asked) return null;
    queried.current = asked;
    return `${reason} Press Enter again to use ${total} all the same.`;
  };
}
