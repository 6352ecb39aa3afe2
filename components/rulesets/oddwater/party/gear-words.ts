import { signed } from '@/lib/dice';
import { listOf } from '@/lib/engine/words';
import { suits, type Gear, type HeroSheet } from '@/lib/rulesets/oddwater/hero';
import type { GEAR_SLOTS } from '@/lib/rulesets/oddwater/town/gear';

export type GearSlot = (typeof GEAR_SLOTS)[number];

export function bonusWords({ bonus }: Gear, slot: GearSlot): string {
  return `${signed(bonus)} ${slot === 'weapon' ? 'damage' : 'AC'}`;
}

export function suitsWords(gear: Gear): string {
  return `suits ${listOf(gear.suits) || 'everyone'}`;
}

/** Null when it suits them. */
export function misfitWords(gear: Gear, sheet: HeroSheet): string | null {
  return suits(gear, sheet) ? null : `no bonus: it ${suitsWords(gear)} only`;
}
