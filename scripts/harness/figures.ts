import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { App } from './app';

/** By nearest rank. NaN if there are no values. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? NaN;
}

export function describeTimes(milliseconds: readonly number[]): string {
  const at = (percent: number): string => percentile(milliseconds, percent).toFixed(1);
  return `median ${at(50)} ms, 95th ${at(95)}, 99th ${at(99)}, worst ${at(100)}`;
}

export async function residentMegabytes({ processId }: App): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(processId)]);
  return Number(stdout) / 1024;
}
