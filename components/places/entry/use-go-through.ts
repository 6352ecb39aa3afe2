import { dismissNotice, notices, notify } from '@/lib/client/notices';
import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import { shutWarning } from '@/lib/places/delve/doors';
import { farEnd, type Way } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSendSaved } from './use-send-saved';

/** Gives the warning, unless it is showing: then this is the second press, which overrules it. */
function isHeldBy(warning: string | undefined): boolean {
  if (warning === undefined) return false;
  const shown = notices.get().find(({ message }) => message === warning);
  if (shown) dismissNotice(shown.id);
  else notify(warning, 'refusal');
  return !shown;
}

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
        const warning = shutWarning(way, stateOfSite(table.state, room.siteId), room);
        isSent = !hasMovedOn(table.state) && !isHeldBy(warning);
        return isSent ? command : null;
      },
      () => isSent && far && openRoom(far.id),
    );
  };
}
