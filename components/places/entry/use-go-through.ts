import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import { farEnd, type Way } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSendSaved } from './use-send-saved';

/** Takes the party out of this room by one of its exits, and opens the room beyond. */
export function useGoThrough(room: Room): (way: Way) => void {
  const { state, openRoom } = useDesk();
  const send = useSendSaved();
  // A second press, made before the first is answered, would be read against the room just left.
  const hasMovedOn = (table: TableState): boolean =>
    stateOfSite(table, room.siteId).partyRoomId !== state.partyRoomId;

  return (way) => {
    const far = farEnd(way, room.id);
    const command = far
      ? ({ type: 'room.enter', roomId: far.id, wayId: way.id } as const)
      : ({ type: 'site.leave', siteId: room.siteId } as const);
    let isSent = false;
    send(
      (table) => {
        isSent = !hasMovedOn(table.state);
        return isSent ? command : null;
      },
      () => isSent && far && openRoom(far.id),
    );
  };
}
