import { describeTimes, percentile } from '../harness/figures';

export function median(times: readonly number[]): number {
  return percentile(times, 50);
}

export function printTimes(name: string, times: readonly number[]): void {
  console.log(`${name.padEnd(44)} ${describeTimes(times)}`);
}

/**
 * Takes one sample of each contender in every round, so that the machine's drift falls on them
 * alike. Each round starts with the next, so that none always goes first.
 */
export async function interleave<Name extends string, Sample>(
  contenders: Record<Name, () => Promise<Sample>>,
  { rounds, warmUp }: { rounds: number; warmUp: number },
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(contenders) as Name[];
  const samples = {} as Record<Name, Sample[]>;
  for (const name of names) samples[name] = [];
  for (let round = 0; round < warmUp + rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const sample = await contenders[name]();
      if (round >= warmUp) samples[name].push(sample);
    }
  }
  return samples;
}
