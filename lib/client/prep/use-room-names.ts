import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { RoomName } from '@/lib/prep/records/room';
import { updatedNames } from '@/lib/prep/room-names';
import { api } from '../api';
import { useCampaign } from '../use-campaign';
import { usePrepView } from './use-prep-store';

/** The list as the server had it. It is read once, since every later change reaches the tab anyway. */
export function useListedRooms(): RoomName[] | undefined {
  const path = `${useCampaign().api}/prep/rooms`;
  return useQuery({
    queryKey: [path],
    queryFn: () => api<{ rooms: RoomName[] }>(path),
    staleTime: Infinity,
    retry: true,
  }).data?.rooms;
}

/** Every site's rooms by key, without reading their entries. Undefined while they load. */
export function useRoomNames(): RoomName[] | undefined {
  const listed = useListedRooms();
  const { records, gone } = usePrepView((view) => view);
  return useMemo(() => listed && updatedNames(listed, records, gone), [listed, records, gone]);
}
