import { sumOf } from '@/lib/engine/numbers';
import type { Ground } from './ground';
import { middleOf, type Chamber, type PlanStyle } from './layout';

export interface District {
  name: string;
  chambers: Chamber[];
}

const COMPASS = [
  'East',
  'South-east',
  'South',
  'South-west',
  'West',
  'North-west',
  'North',
  'North-east',
];

/** Each is as long a walk as can be from those before it. */
function seedsOf(ground: Ground, first: Chamber, count: number): Chamber[] {
  const seeds = [first];
  while (seeds.length < count) {
    const walks = seeds.map((seed) => ground.stepsFrom(seed));
    const walkTo = (chamber: Chamber): number =>
      Math.min(...walks.map((steps) => steps.get(chamber) ?? 0));
    seeds.push(ground.chambers.reduce((best, each) => (walkTo(each) > walkTo(best) ? each : best)));
  }
  return seeds;
}

/** They take turns to claim a neighbouring chamber, so each is in one piece, and of a like size. */
function spread(ground: Ground, seeds: Chamber[]): Chamber[][] {
  const claimed = new Set(seeds);
  const districts = seeds.map((seed) => [seed]);
  while (claimed.size < ground.chambers.length) {
    for (const district of districts) {
      const next = district
        .flatMap((chamber) => ground.neighboursOf(chamber))
        .find((chamber) => !claimed.has(chamber));
      if (!next) continue;
      district.push(next);
      claimed.add(next);
    }
  }
  return districts;
}

function meanOf(chambers: readonly Chamber[], axis: 0 | 1): number {
  return sumOf(chambers, (chamber) => middleOf(chamber)[axis]) / chambers.length;
}

/** In the order that a party would reach them, each named for where it lies. */
export function splitUp(
  ground: Ground,
  first: Chamber,
  count: number,
  style: PlanStyle,
): District[] {
  const seeds = seedsOf(ground, first, Math.min(count, ground.chambers.length));
  const order = [...ground.stepsFrom(first).keys()];
  const reachedAt = (chambers: Chamber[]): number =>
    order.findIndex((each) => chambers.includes(each));
  const unused = new Set(COMPASS.keys());
  return spread(ground, seeds)
    .sort((one, other) => reachedAt(one) - reachedAt(other))
    .map((chambers) => {
      const offset = (axis: 0 | 1): number =>
        meanOf(chambers, axis) - meanOf(ground.chambers, axis);
      const bearing = Math.atan2(offset(1), offset(0));
      const nearness = (point: number): number => Math.cos(bearing - (point * Math.PI) / 4);
      const [point = 0] = [...unused].sort((one, other) => nearness(other) - nearness(one));
      unused.delete(point);
      return { name: `${COMPASS[point]} ${style === 'caves' ? 'caves' : 'halls'}`, chambers };
    });
}
