import { useParams } from 'next/navigation';
import { useEffect, useMemo } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useListedRooms, useRoomNames } from '@/lib/client/prep';
import { usePrepStore, usePrepView } from '@/lib/client/prep/use-prep-store';
import type { Linkable } from '@/lib/prep/link-search';
import { recordsOfKind } from '@/lib/prep/records';

/** The likeliest to be meant come first. Rooms are too many to read, and are known by name. */
const KINDS = [
  'npc',
  'canon',
  'site',
  'scene',
  'fight',
  'check',
  'rules',
  'excerpt',
  'book',
  'fact',
  'thread',
  'reward',
  'randomTable',
  'creature',
  'session',
  'image',
  'group',
  'hoard',
  'trap',
] as const;

/** Reads all that can be linked, and does no work as the prep changes. */
export function useReadLinkables(): void {
  const { saved } = usePrepStore();
  useListedRooms();
  useEffect(() => {
    for (const kind of KINDS) void saved.load(`kind=${kind}`);
  }, [saved]);
}

export function useLinkables(): Linkable[] {
  useReadLinkables();
  const shipped = usePanels().books?.shipped;
  const records = usePrepView((view) => view.records);
  const { siteId } = useParams<{ siteId?: string }>();
  const rooms = useRoomNames();
  return useMemo(() => {
    const others = KINDS.flatMap((kind): Linkable[] => recordsOfKind(records, kind));
    return [
      // In a site, its own rooms are the likeliest to be meant.
      ...(rooms ?? []).filter((room) => room.siteId === siteId),
      // An edited copy of one of the rules' own books lasts only until the GM goes back to theirs.
      ...others.filter(
        ({ kind, id }) => kind !== 'book' || !shipped?.some((book) => book.id === id),
      ),
      ...(rooms ?? []).filter((room) => room.siteId !== siteId),
    ];
  }, [records, rooms, shipped, siteId]);
}
