import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { LogEntry } from '@/lib/engine/log';
import { api } from './api';
import { useCampaign } from './use-campaign';
import { useTablePart } from './use-table';

async function readNight(address: string, signal: AbortSignal): Promise<LogEntry[]> {
  const night: LogEntry[] = [];
  for (;;) {
    const before = night[0] ? `&before=${night[0].revision}` : '';
    const { entries } = await api<{ entries: LogEntry[] }>(address + before, { signal });
    if (entries.length === 0) return night;
    night.unshift(...entries);
  }
}

/** The whole log of one night, oldest first. */
export function useNightLog(sessionId: string): UseQueryResult<LogEntry[]> {
  const campaign = useCampaign();
  return useQuery({
    queryKey: ['night-log', campaign.id, sessionId, useTablePart(({ revision }) => revision)],
    queryFn: ({ signal }) => readNight(`${campaign.api}/table/log?sessionId=${sessionId}`, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
