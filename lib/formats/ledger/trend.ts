import type { HistoryRow, Receipt } from '@/lib/engine/history';
import type { LedgerFilter } from './query';

export const MOST_POINTS = 120;

/** The balances just after one entry. */
export interface TrendPoint {
  name: string;
  at: number;
  sessionId: string | null;
  /** Of the hero asked about, or else of whoever has most. */
  xp: number;
  /** Of the holder asked about, or else of everyone together. */
  coin: number;
}

/** Keeps the first and the last, and spaces the rest evenly. */
function thinned(points: TrendPoint[]): TrendPoint[] {
  if (points.length <= MOST_POINTS) return points;
  const step = (points.length - 1) / (MOST_POINTS - 1);
  const kept = new Set(Array.from({ length: MOST_POINTS }, (_, index) => Math.round(index * step)));
  return points.filter((_, index) => kept.has(index));
}

/** `receipts` are all the live ones, oldest first, since one night's balances rest on the last's. */
export function trendOf(
  receipts: readonly HistoryRow<Receipt>[],
  filter: LedgerFilter,
): TrendPoint[] {
  const xp = new Map<string, number>();
  let coin = 0;
  const points: TrendPoint[] = [];
  for (const { sessionId, body } of receipts) {
    const lines = body.lines.filter(
      ({ holder, kind }) =>
        (kind === 'xp' || kind === 'coin') && holder === (filter.holder ?? holder),
    );
    for (const { holder, kind, amount } of lines) {
      if (kind === 'coin') coin += amount;
      else xp.set(holder, (xp.get(holder) ?? 0) + amount);
    }
    if (lines.length > 0 && sessionId === (filter.sessionId ?? sessionId)) {
      points.push({
        name: body.name,
        at: body.at,
        sessionId,
        xp: Math.max(0, ...xp.values()),
        coin,
      });
    }
  }
  return thinned(points);
}
