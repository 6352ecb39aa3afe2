import type { TableState } from '@/lib/engine/state/table-state';

function nightsEnded({ nights }: TableState): number {
  return nights.played.filter(({ endedAt }) => endedAt !== null).length;
}

/** However it came about: by ending one, starting the next, wrapping one up, or a redo. */
export function endsANight(before: TableState, after: TableState): boolean {
  return nightsEnded(after) > nightsEnded(before);
}
