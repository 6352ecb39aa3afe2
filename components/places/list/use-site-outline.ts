import { useMemo } from 'react';
import { useRecords, useRoomNames } from '@/lib/client/prep';
import type { SiteRecord } from '@/lib/prep/records/site';
import type { SiteOutline } from './site-facts';

/** Enough of a site to count it, without reading its rooms. Undefined while it loads. */
export function useSiteOutline(record: SiteRecord): SiteOutline | undefined {
  const [levels, groups, rooms] = [useRecords('level'), useRecords('group'), useRoomNames()];
  return useMemo(() => {
    if (!levels || !groups || !rooms) return undefined;
    const isOwn = ({ siteId }: { siteId: string }): boolean => siteId === record.id;
    const byId = new Map(rooms.filter(isOwn).map((room) => [room.id, room]));
    return {
      record,
      levels: levels.filter(isOwn),
      groups: groups.filter(isOwn),
      rooms: [...byId.values()],
      room: (id) => byId.get(id ?? ''),
    };
  }, [record, levels, groups, rooms]);
}
