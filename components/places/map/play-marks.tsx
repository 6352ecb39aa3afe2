// Where the party is, where the alarm has been heard, and which room is open.
import { Bell, Users } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { clockwise, inset, loop } from '@/components/ui/plan/plan-pen';
import { keyWidth } from '@/lib/places/map/labels';
import { centreOf } from '@/lib/places/map/shapes';
import { stepsTo } from '@/lib/places/paths';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import styles from './map.module.css';
import { Pin } from './pin';

const TOKEN = 10;

export function Token({ kind, x = 0 }: { kind: 'party' | 'alarm'; x?: number }): ReactElement {
  const Icon = kind === 'party' ? Users : Bell;
  return (
    <g className={styles[kind]}>
      <circle cx={x} r={TOKEN} />
      <Icon aria-hidden x={x - 6} y={-6} size={12} strokeWidth={2.5} />
    </g>
  );
}

interface MarksProps {
  rooms: Room[];
  scale: number;
}

export function OpenRim({ room, scale }: { room: Room; scale: number }): ReactElement {
  // Wide enough to cover a revealed room's teal rim.
  const width = Math.max(4 / scale, 0.16);
  const rim = inset(clockwise(room.outline), 0.08 + width / 2);
  return <path d={loop(rim)} strokeWidth={width} className={styles.open} />;
}

/** Under the keys. */
export function RoomWashes({ rooms, scale }: MarksProps): ReactElement {
  const { site, state, room } = useDesk();
  const stripes = useId();
  const { alarm } = state;
  const heard = alarm && stepsTo(site, alarm.roomId, 'sound', alarm.reach);
  return (
    <g aria-hidden className={styles.marks}>
      <pattern
        id={stripes}
        width={9 / scale}
        height={9 / scale}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={2.5 / scale} height={9 / scale} className={styles.stripe} />
      </pattern>
      {rooms
        .filter(({ id }) => heard?.has(id))
        .map(({ id, outline }) => (
          <path key={id} d={loop(inset(clockwise(outline), 0.1))} fill={`url(#${stripes})`} />
        ))}
      {room && rooms.includes(room) && <OpenRim room={room} scale={scale} />}
    </g>
  );
}

/** To the left of a room's key, the party nearest. */
export function PlayTokens({ rooms, scale }: MarksProps): ReactNode {
  const { partyRoomId, alarm } = useDesk().state;
  const tokens = [
    { kind: 'alarm', roomId: alarm?.roomId, words: 'The alarm was raised' },
    { kind: 'party', roomId: partyRoomId, words: 'The party is' },
  ] as const;
  return tokens.map(({ kind, roomId, words }) => {
    const room = rooms.find(({ id }) => id === roomId);
    if (!room) return null;
    const place = kind === 'alarm' && roomId === partyRoomId ? 3.2 : 1.2;
    return (
      <Pin
        key={kind}
        at={centreOf(room.outline)}
        scale={scale}
        role="img"
        aria-label={`${words} in room ${room.key}`}
        className={styles.marks}
      >
        <Token kind={kind} x={-keyWidth(room.key) / 2 - place * TOKEN} />
      </Pin>
    );
  });
}
