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
