import clsx from 'clsx';
import { memo, useEffect, useMemo, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { clockwise, inset, loop } from '@/components/ui/plan/plan-pen';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { largestFirst } from './map-view';
import styles from './map.module.css';

export interface RoomActions {
  open(roomId: string): void;
  /** A map that is only for prep takes the party nowhere. */
  enter?(roomId: string): void;
}

interface FloorProps {
  room: Room;
  isRevealed: boolean;
  isOpen: boolean;
  hasParty: boolean;
  isTabStop: boolean;
  actions: RoomActions;
}

const Floor = memo(function Floor({
  room,
  isRevealed,
  isOpen,
  hasParty,
  isTabStop,
  actions,
}: FloorProps): ReactElement {
  const notes = [isRevealed && 'revealed', hasParty && 'the party is here'];

  function onKeyDown(event: KeyboardEvent): void {
    // On the open room, Enter is left to take the party in.
    if (isOpen || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    actions.open(room.id);
  }

  return (
    <path
      d={loop(inset(clockwise(room.outline), 0.16))}
      role="button"
      aria-current={isOpen || undefined}
      tabIndex={isTabStop ? 0 : -1}
      className={clsx(styles.floor, isRevealed && styles.revealed)}
      onClick={() => actions.open(room.id)}
      onDoubleClick={() => hasParty || actions.enter?.(room.id)}
      onKeyDown={onKeyDown}
    >
      <title>{[roomTitle(room), ...notes].filter(Boolean).join(', ')}</title>
    </path>
  );
});

interface RoomFloorsProps {
  rooms: Room[];
  revealed: ReadonlySet<string>;
  openId: string | undefined;
  partyRoomId: string | null;
  actions: RoomActions;
}

/** Each room as a button. They are one tab stop together, which follows the open room. */
export const RoomFloors = memo(function RoomFloors({
  rooms,
  revealed,
  openId,
  partyRoomId,
  actions,
}: RoomFloorsProps): ReactElement {
  const layer = useRef<SVGGElement>(null);
  const stacked = useMemo(() => largestFirst(rooms), [rooms]);
  const stop = rooms.find(({ id }) => id === openId) ?? rooms[0];

  useEffect(() => {
    if (!layer.current?.contains(document.activeElement)) return;
    layer.current.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [openId]);

  return (
    <g ref={layer} strokeWidth={0.13}>
      {stacked.map((room) => (
        <Floor
          key={room.id}
          room={room}
          isRevealed={revealed.has(room.id)}
          isOpen={room.id === openId}
          hasParty={room.id === partyRoomId}
          isTabStop={room === stop}
          actions={actions}
        />
      ))}
    </g>
  );
});
