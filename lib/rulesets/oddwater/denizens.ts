// Oddwater has no measure of a fight, so numbers go by XP, for a Company whose level is the depth.
import * as z from 'zod';
import list from '@/content/oddwater/denizens.json';
import { denizenSchema, type Denizens, type Numbers } from '@/lib/engine/denizens';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** What a room's foes are worth at depths 1 to 7, and then below. Tiers do the rest. */
const XP_BY_DEPTH = [15, 19, 25, 31, 36, 42, 47];
const DEEPEST_XP = 52;

/** Each book's creatures are met from one level before the Company would start it. */
const FIRST_DEPTH_BY_BOOK = [1, 2, 3, 5, 6];

/** A lone foe may be worth this much more than a room, as it has only one turn. */
const LONE_ALLOWANCE = 1.25;

const ONE = { atHome: '1', wandering: '1' };
const CROWD = { atHome: '1d3+3', wandering: '1d2+1' };
const COUNTS = [
  ONE,
  { atHome: '2', wandering: '1' },
  { atHome: '1d3+1', wandering: '1d2' },
  { atHome: '1d3+2', wandering: '1d2+1' },
  CROWD,
];

function numbersOf(creature: CreatureSummary, depth: number, leader?: CreatureSummary): Numbers {
  const xp = (XP_BY_DEPTH[depth - 1] ?? DEEPEST_XP) - (leader?.xp ?? 0);
  const book = Math.max(creature.rankValue, leader?.rankValue ?? 0);
  const isEarly = depth < (FIRST_DEPTH_BY_BOOK[book - 1] ?? 1);
  if (isEarly || creature.xp > xp * LONE_ALLOWANCE) return { ...ONE, fit: 'strong' };
  const count = COUNTS[Math.round(xp / Math.max(creature.xp, 1)) - 1];
  return count ? { ...count, fit: 'fair' } : { ...CROWD, fit: 'weak' };
}

export const denizens: Denizens = { list: z.array(denizenSchema).parse(list), numbersOf };
