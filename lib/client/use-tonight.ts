import type { GameSession } from '@/lib/prep/records/session';
import { useRecords } from './prep';
import { useTablePart } from './use-table';

/** The session under way, or else the next to be played. Null when there is none at all. */
export function useTonight(): GameSession | null | undefined {
  const sessions = useRecords('session')?.toSorted((a, b) => a.number - b.number);
  const nights = useTablePart(({ table }) => table.state.nights);
  if (!sessions) return undefined;

  const ended = new Set(nights.played.flatMap((night) => (night.endedAt ? night.sessionId : [])));
  const underWay = sessions.find(({ id }) => id === nights.sessionId);
  const next = sessions[sessions.findLastIndex(({ id }) => ended.has(id)) + 1];
  return underWay ?? next ?? sessions.at(-1) ?? null;
}
