import { rowsOfKind, type HistoryRow } from '@/lib/engine/history';
import type { Challenge } from './challenge';

/** Every attempt leaves a receipt on this topic. */
export function challengeTopic(id: string): string {
  return `challenge:${id}`;
}

/** No two live receipts share a source, so a challenge is won once and lost for good once. */
export function outcomeSource(id: string, passed: boolean): string {
  return `${challengeTopic(id)}:${passed ? 'won' : 'lost'}`;
}

export interface Standing {
  attempts: number;
  isWon: boolean;
  /** Nothing more can be tried. */
  isResolved: boolean;
}

/** `rows` are the live history rows on its topic. */
export function standingOf(
  id: string,
  challenge: Challenge,
  rows: readonly HistoryRow[],
): Standing {
  const attempts = rowsOfKind(rows, 'receipt').filter(
    ({ topic, body }) => topic === challengeTopic(id) && body.reason === 'check',
  );
  const has = (passed: boolean): boolean =>
    attempts.some(({ source }) => source === outcomeSource(id, passed));
  return {
    attempts: attempts.length,
    isWon: has(true),
    isResolved: has(false) || (has(true) && challenge.success.resolves),
  };
}
