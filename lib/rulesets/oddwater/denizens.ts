// Oddwater has no measure of a fight, so a depth is matched to a book, and numbers go by XP.
import { z } from 'zod';
import list from '@/content/oddwater/denizens.json';
import { denizenSchema, type Denizens, type Numbers } from '@/lib/engine/denizens';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** What a room's foes are worth at depths 1 to 4, and then below. Tiers do the rest. */
const XP_BY_DEPTH = [15, 24, 32, 42];
const DEEPEST_XP = 52;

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
  // The second book has few creatures that come in numbers, so the third's start a level early.
  const latestBook = depth === 2 ? 3 : depth;
  if (book > latestBook || creature.xp > xp * LONE_ALLOWANCE) return { ...ONE, fit: 'strong' };
  const count = COUNTS[Math.round(xp / Math.max(creature.xp, 1)) - 1];
  return count ? { ...count, fit: 'fair' } : { ...CROWD, fit: 'weak' };
}

export const denizens: Denizens = { list: z.array(denizenSchema).parse(list), numbersOf };
