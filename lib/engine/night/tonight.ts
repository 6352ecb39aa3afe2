import { recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import type { GameSession } from '@/lib/prep/records/session';
import type { TableState } from '../state/table-state';

/** The session under way, or else the next to be played. Null when there is none at all. */
export function tonightOf(
  sessions: readonly GameSession[],
  nights: TableState['nights'],
): GameSession | null {
  const inOrder = sessions.toSorted((a, b) => a.number - b.number || a.id.localeCompare(b.id));
  const ended = new Set(nights.played.flatMap((night) => (night.endedAt ? night.sessionId : [])));
  const underWay = inOrder.find(({ id }) => id === nights.sessionId);
  const next = inOrder[inOrder.findLastIndex(({ id }) => ended.has(id)) + 1];
  return underWay ?? next ?? inOrder.at(-1) ?? null;
}

/** A GM who forgets to start the session is still playing it, so play is filed under the next. */
export function nightBeingPlayed(prep: PrepIndex, nights: TableState['nights']): string | null {
  if (nights.sessionId !== null) return nights.sessionId;
  const next = tonightOf(recordsOfKind(prep, 'session'), nights);
  const isOver = nights.played.some((night) => night.sessionId === next?.id && night.endedAt);
  return next && !isOver ? next.id : null;
}
