import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useTablePart } from '@/lib/client/use-table';
import { untouchedSite } from '@/lib/engine/state/site';
import { residentsOf } from '@/lib/places/roster';
import type { Site } from '@/lib/places/site';
import type { Desk, SiteView } from '../desk';
import { asItStands } from '../roster/mid-fight';
import { openedBy } from './address';
import { useAddress } from './use-address';

/** Null for a site with no level to open. */
export function useSiteDesk(site: Site): Desk | null {
  const siteId = site.record.id;
  const table = useTablePart((copy) => copy.table.state);
  const stored = table.sites.find(({ id }) => id === siteId);
  const state = useMemo(() => stored ?? untouchedSite(siteId), [stored, siteId]);
  const residents = useMemo(
    () => residentsOf(site, table).map((each) => asItStands(each, table.fights)),
    [site, table],
  );
  const [address, go] = useAddress();
  const [isDrawing, setDrawing] = useState(false);
  const { partyRoomId } = state;
  const { level, section, room } = openedBy(address, site, partyRoomId);
  const { view, step } = address;
  const groupId = residents.some(({ group }) => group.id === address.group) ? address.group : null;

  const latest = useRef({ site, level, room, partyRoomId });
  const moves = useMemo(() => {
    function placeOf(roomId: string | null): Parameters<typeof go>[0] {
      const { site, level } = latest.current;
      const room = site.room(roomId);
      // The level is named too, so that it stays open if the room is deleted.
      const levelId = room ? site.levelOf(room).id : (level?.id ?? null);
      return { level: levelId, section: null, room: roomId };
    }
    return {
      follow: (roomId: string) => go(placeOf(roomId)),
      openRoom: (roomId: string | null) =>
        go({ ...placeOf(roomId), ...(roomId !== null && { view: 'map' }) }),
      openLevel: (levelId: string) => go({ level: levelId, section: null, room: null }),
      openSection: (sectionId: string) => go({ ...placeOf(null), section: sectionId }),
      openView: (view: SiteView) => go({ view }),
      openStep: (step: string) => go({ view: 'stock', step }),
      pickGroup: (group: string | null) => go({ group }),
    };
  }, [go]);

  useLayoutEffect(() => {
    const before = latest.current;
    latest.current = { site, level, room, partyRoomId };
    const left = before.partyRoomId;
    if (left === null || left === partyRoomId || before.room?.id !== left) return;
    const wasSentElsewhere = room !== undefined && room.id !== left;
    if (!wasSentElsewhere) moves.follow(partyRoomId ?? left);
  }, [site, level, room, partyRoomId, moves]);

  return useMemo(() => {
    if (!level) return null;
    const { openRoom, openLevel, openSection, openView, openStep, pickGroup } = moves;
    return {
      site,
      state,
      residents,
      view,
      level,
      section,
      room,
      groupId,
      step,
      isDrawing: isDrawing && view === 'map',
      openRoom,
      openLevel,
      openSection,
      openView,
      openStep,
      pickGroup,
      setDrawing,
    };
  }, [site, state, residents, view, level, section, room, groupId, step, isDrawing, moves]);
}
