// How many of a creature make a fight for heroes whose level is the dungeon's depth.
import * as z from 'zod';
import list from '@/content/fifth/denizens.json';
import { denizenSchema, type Denizens, type Numbers } from '@/lib/engine/denizens';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { rateEncounter, type Difficulty } from './difficulty';
import { MAX_LEVEL } from './experience';

const ONE = { dice: '1', fewest: 1, most: 1, wandering: '1' };
/** More than eight makes a slow fight in a small room. */
const CROWD = { dice: '1d4+4', fewest: 5, most: 8, wandering: '1d3+2' };
const COUNTS = [
  ONE,
  { dice: '2', fewest: 2, most: 2, wandering: '1' },
  { dice: '1d2+1', fewest: 2, most: 3, wandering: '1d2' },
  { dice: '1d3+1', fewest: 2, most: 4, wandering: '1d2' },
  { dice: '1d2+2', fewest: 3, most: 4, wandering: '1d2+1' },
  { dice: '1d3+2', fewest: 3, most: 5, wandering: '1d2+1' },
  { dice: '1d4+2', fewest: 3, most: 6, wandering: '1d2+1' },
  { dice: '1d3+3', fewest: 4, most: 6, wandering: '1d3+1' },
  CROWD,
];

/**
 * Fair is at least Easy for five heroes at its fewest, and short of Deadly for four at its most.
 * Of the fair counts, the one that is nearest to Hard for four is taken.
 */
function workOut(creature: CreatureSummary, depth: number, leader?: CreatureSummary): Numbers {
  function rate(count: number, heroes: number): Difficulty {
    const levels = Array.from({ length: heroes }, () => Math.min(depth, MAX_LEVEL));
    const band = Array.from({ length: count }, () => creature);
    return rateEncounter(levels, leader ? [leader, ...band] : band);
  }
  const scoreOf = (count: number): number => rate(count, 5).adjustedXp;
  const { easy } = rate(1, 5).thresholds;
  const { hard, deadly } = rate(1, 4).thresholds;
  const offTarget = ({ fewest, most }: typeof ONE): number =>
    Math.abs((scoreOf(fewest) + scoreOf(most)) / 2 - hard);

  const [best] = COUNTS.filter((count) => !leader || count !== ONE)
    .filter(({ fewest, most }) => scoreOf(fewest) >= easy && scoreOf(most) < deadly)
    .sort((one, other) => offTarget(one) - offTarget(other));
  if (best) return { atHome: best.dice, wandering: best.wandering, fit: 'fair' };
  return scoreOf(1) < deadly
    ? { atHome: CROWD.dice, wandering: CROWD.wandering, fit: 'weak' }
    : { atHome: ONE.dice, wandering: ONE.wandering, fit: 'strong' };
}

/** Each section asks about every denizen, and the answer turns on XP alone. */
const workedOut = new Map<string, Numbers>();

function numbersOf(creature: CreatureSummary, depth: number, leader?: CreatureSummary): Numbers {
  const key = [creature.xp, depth, leader?.xp].join();
  const numbers = workedOut.get(key) ?? workOut(creature, depth, leader);
  workedOut.set(key, numbers);
  return numbers;
}

export const denizens: Denizens = { list: z.array(denizenSchema).parse(list), numbersOf };
