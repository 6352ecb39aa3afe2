import { tonightOf } from '@/lib/engine/night/tonight';
import type { GameSession } from '@/lib/prep/records/session';
import { useRecords } from './prep';
import { useTablePart } from './use-table';

/** Undefined while the sessions load, and null when there are none. */
export function useTonight(): GameSession | null | undefined {
  const sessions = useRecords('session');
  const nights = useTablePart(({ table }) => table.state.nights);
  return sessions && tonightOf(sessions, nights);
}
