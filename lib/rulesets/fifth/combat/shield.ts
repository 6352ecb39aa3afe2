import type { Actor } from '@/lib/engine/actors';
import type { Effect } from '../effect';
import { applyEffect } from '../effects/apply-effect';
import type { FifthPlay } from '../types';
import { isAmended, type Deed } from './deed';

const SHIELD: Effect = { name: 'Shield', ac: 5, lasts: { until: 'start', of: 'bearer' } };

/** Puts up the target's shield, if this is the blow that they met with +5 AC. */
export function raiseShield(play: FifthPlay, deed: Deed, blow: string, target: Actor): void {
  if (isAmended(deed, 'shield', blow)) applyEffect(play, target, SHIELD, target);
}
