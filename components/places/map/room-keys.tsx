import clsx from 'clsx';
import { memo, useMemo, type ReactElement } from 'react';
import { KEY_HEIGHT, keyWidth, labelsOf, LINE_HEIGHT, type Label } from '@/lib/places/map/labels';
import type { Room } from '@/lib/prep/records/room';
import styles from './map.module.css';
import { Pin } from './pin';

interface KeyProps {
  label: Label;
  scale: number;
  isRevealed: boolean;
  isOpen: boolean;
}

/** The eye that stands for "players can see this". */
export function EyeMark({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`} className={styles.eye}>
      <path d="M-7.5 0Q0 -9.5 7.5 0Q0 9.5 -7.5 0Z" />
      <circle r={2.2} />
    </g>
  );
}

const RoomKey = memo(function RoomKey({
  label,
  scale,
  isRevealed,
  isOpen,
}: KeyProps): ReactElement {
  const { room, at, lines } = label;
  const width = keyWidth(room.key);
  return (
    <Pin at={at} scale={scale}>
      <g className={clsx(styles.key, isRevealed && styles.revealedKey, isOpen && styles.openKey)}>
        <rect
          x={-width / 2}
          y={-KEY_HEIGHT / 2}
          width={width}
          height={KEY_HEIGHT}
          rx={KEY_HEIGHT / 2}
        />
        <text y={4.3}>{room.key}</text>
      </g>
      {isRevealed && <EyeMark x={width / 2 + 5} y={0} />}
      {lines.map((words, place) => (
        <text
          key={place}
          y={-KEY_HEIGHT / 2 - 4 - (lines.length - 1 - place) * LINE_HEIGHT}
          className={styles.name}
        >
          {words}
        </text>
      ))}
    </Pin>
  );
});

interface RoomKeysProps {
  rooms: Room[];
  scale: number;
  revealed?: ReadonlySet<string>;
  open?: Room;
}

export const RoomKeys = memo(function RoomKeys({
  rooms,
  scale,
  revealed,
  open,
}: RoomKeysProps): ReactElement {
  const labels = useMemo(() => labelsOf(rooms, scale), [rooms, scale]);
  // The open room has its key however crowded the map, and on top.
  const openLabels = open && rooms.includes(open) ? labelsOf([open], scale) : [];
  return (
    <g aria-hidden className={styles.marks}>
      {[...labels.filter(({ room }) => room !== open), ...openLabels].map((label) => (
        <RoomKey
          key={label.room.id}
          label={label}
          scale={scale}
          isRevealed={revealed?.has(label.room.id) ?? false}
          isOpen={label.room === open}
        />
      ))}
    </g>
  );
});
