'use client';

import { MapPin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTablePart } from '@/lib/client/use-table';
import { stateOfSite } from '@/lib/engine/state/table-state';
import { counted } from '@/lib/engine/words';
import { roomTitle, type Site } from '@/lib/places/site';
import type { RoomName } from '@/lib/prep/records/room';

/** A whole site will do, but the rooms' entries are not needed. */
export interface SiteOutline extends Pick<Site, 'record' | 'levels' | 'groups'> {
  rooms: RoomName[];
  room(id: string | null): RoomName | undefined;
}

/** "2 levels · 12 rooms, 3 revealed · 4 groups" */
export function SiteCounts({ site }: { site: SiteOutline }): ReactElement {
  const { levels, rooms, groups, record } = site;
  const state = stateOfSite(
    useTablePart(({ table }) => table.state),
    record.id,
  );
  const revealed = state.revealed.filter((id) => site.room(id)).length;
  const counts = [
    levels.length > 1 && counted(levels.length, 'level'),
    rooms.length === 0 ? 'No rooms yet' : counted(rooms.length, 'room'),
    groups.length > 0 && counted(groups.length, 'group'),
    revealed > 0 && `${revealed} revealed`,
  ];
  return <span className="text-soft text-[13px]">{counts.filter(Boolean).join(' · ')}</span>;
}

export function PartyPlace({ site }: { site: SiteOutline }): ReactNode {
  const state = stateOfSite(
    useTablePart(({ table }) => table.state),
    site.record.id,
  );
  const room = site.room(state.partyRoomId);
  if (!room) return null;
  return (
    <Chip tone="amber" className="max-w-full justify-self-start print:hidden">
      <MapPin aria-hidden size={12} className="shrink-0" />
      <span className="truncate">The party is in {roomTitle(room)}</span>
    </Chip>
  );
}
