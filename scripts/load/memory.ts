import { percentile } from '../harness/figures';

export interface Sample {
  second: number;
  megabytes: number;
}

const WARM_UP_SECONDS = 60;

/** Of the memory early in the run. At full size it is under 2 KB a command. */
const MOST_GROWTH_PERCENT = 10;

export function medianOf(samples: readonly Sample[]): number {
  const sizes = samples.map(({ megabytes }) => megabytes);
  return percentile(sizes, 50);
}

/**
 * After the first minute, the median of the last quarter of the samples is held to that of the
 * first quarter. Medians pass over the sawtooth of garbage collection, and a leak lifts them.
 */
export function judgeMemory(samples: readonly Sample[]): { isLevel: boolean; words: string } {
  const warm = samples.filter(({ second }) => second > WARM_UP_SECONDS);
  const quarter = Math.ceil(warm.length / 4);
  const [early, late] = [medianOf(warm.slice(0, quarter)), medianOf(warm.slice(-quarter))];
  const growth = (late / early - 1) * 100;
  return {
    isLevel: growth <= MOST_GROWTH_PERCENT,
    words:
      `After the first minute, resident memory went from ${early.toFixed(0)} MB in the first ` +
      `quarter to ${late.toFixed(0)} MB in the last: ${growth.toFixed(1)}%, ` +
      `where up to ${MOST_GROWTH_PERCENT}% counts as level.`,
  };
}
