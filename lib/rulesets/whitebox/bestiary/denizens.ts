// Numbers go by hit dice, for a party with hirelings whose level is the depth.
import * as z from 'zod';
import list from '@/content/whitebox/denizens.json';
import { diceRange } from '@/lib/dice';
import { denizenSchema, type Denizens, type Numbers } from '@/lib/engine/denizens';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { OUR_CREATURES } from './our-creatures';

/** Below this, rooms get no fuller. */
const DEEPEST = 12;

/** One great creature is worse than its hit dice in small ones. */
const WEIGHT_POWER = 1.3;

/** The first whose `average` the room can afford. */
const COUNTS = [
  { average: 14, atHome: '4d6', wandering: '2d6' },
  { average: 10, atHome: '3d6', wandering: '2d4' },
  { average: 7, atHome: '2d6', wandering: '1d6' },
  { average: 5, atHome: '2d4', wandering: '1d4' },
  { average: 3, atHome: '1d4+1', wandering: '1d3' },
  { average: 2, atHome: '1d3', wandering: '1d2' },
];
const ONE = { atHome: '1', wandering: '1' };

function weightOf(creature: CreatureSummary | undefined): number {
  return creature ? Math.max(creature.rankValue, 0.5) ** WEIGHT_POWER : 0;
}

/** So that a vampire is met alone at any depth. */
function mostAppearing({ id }: CreatureSummary): number {
  const appearing = OUR_CREATURES.find((each) => each.id === id)?.appearing;
  return appearing ? diceRange(appearing).max : Infinity;
}

function numbersOf(creature: CreatureSummary, depth: number, leader?: CreatureSummary): Numbers {
  const hitDice = Math.round(creature.rankValue);
  const isTooStrong = hitDice > depth + 1 || Math.round(leader?.rankValue ?? 0) > depth + 2;
  if (isTooStrong) return { ...ONE, fit: 'strong' };

  const level = Math.min(depth, DEEPEST);
  const afforded = (2 + 3 * level - weightOf(leader) / 2) / weightOf(creature);
  const most = mostAppearing(creature);
  const { atHome, wandering } =
    COUNTS.find((count) => count.average <= afforded && diceRange(count.atHome).max <= most) ?? ONE;
  const isTooWeak = creature.rankValue < (level - 1) / 3;
  return { atHome, wandering, fit: isTooWeak ? 'weak' : 'fair' };
}

export const denizens: Denizens = { list: z.array(denizenSchema).parse(list), numbersOf };
