import { Lock } from 'lucide-react';
import { memo, useId, useMemo, type ReactElement } from 'react';
import { clockwise, inset, loop } from '@/components/ui/plan/plan-pen';
import { KEY_HEIGHT, keyWidth, labelsOf } from '@/lib/places/map/labels';
import { centreOf } from '@/lib/places/map/shapes';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import type { Room } from '@/lib/prep/records/room';
import {
  ContentMark,
  MARK_ACROSS,
  type ContentKind,
  type ContentLook,
} from '../../map/content-marks';
import map from '../../map/map.module.css';
import { Pin } from '../../map/pin';
import styles from './preview.module.css';

export function LockMark({ x = 0, y = 0 }: { x?: number; y?: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`} className={styles.lock}>
      <rect x={-7} y={-7} width={14} height={14} rx={3} />
      <Lock aria-hidden x={-5} y={-5} size={10} strokeWidth={3} />
    </g>
  );
}

export function Hatching({ id, scale }: { id: string; scale: number }): ReactElement {
  const gap = 6 / scale;
  return (
    <pattern
      id={id}
      width={gap}
      height={gap}
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(-45)"
    >
      <rect width={gap / 4} height={gap} className={styles.hatch} />
    </pattern>
  );
}

interface LayerProps {
  /** Those whose rooms are on the map. */
  rows: PreviewRow[];
  scale: number;
}

/** Under the keys. From far off, where no mark fits, these still show where things lie. */
export const FloorWashes = memo(function FloorWashes(
  props: LayerProps & { marksLeftOut: boolean },
): ReactElement {
  const { rows, scale, marksLeftOut } = props;
  const hatching = useId();
  return (
    <g aria-hidden className={map.marks}>
      <Hatching id={hatching} scale={scale} />
      {rows.map(({ room, status, rolled }) => {
        const isHatched = marksLeftOut && status === 'leftOut';
        if (!isHatched && !rolled?.group && !rolled?.hoard) return null;
        const floor = loop(inset(clockwise(room.outline), 0.1));
        if (isHatched) return <path key={room.id} d={floor} fill={`url(#${hatching})`} />;
        const look = rolled?.group ? styles.monsterFloor : styles.hoardFloor;
        return <path key={room.id} d={floor} className={look} />;
      })}
    </g>
  );
});

function marksOf({ rolled, groups, hoards, traps }: PreviewRow): [ContentKind, ContentLook][] {
  const held: [unknown, ContentKind, ContentLook][] = [
    [groups[0], 'monster', 'real'],
    [rolled?.group, 'monster', 'rolled'],
    [hoards[0], 'hoard', 'real'],
    [rolled?.hoard, 'hoard', 'rolled'],
    [traps[0], 'trap', 'real'],
    [rolled?.trap, 'trap', 'rolled'],
  ];
  return held.filter(([record]) => record).map(([, kind, look]) => [kind, look]);
}

/** Pixels to a square, under which a room is smaller than its key. */
const FAR = 5;

/** Under each room's key, or in place of one that does not fit. */
export const PreviewMarks = memo(function PreviewMarks(
  props: LayerProps & { rooms: Room[]; open: Room | undefined },
): ReactElement {
  const { rows, rooms, open, scale } = props;
  const keyed = useMemo(
    () => new Set(labelsOf(rooms, scale).map(({ room }) => room)),
    [rooms, scale],
  );
  const size = scale < FAR ? 0.55 : 1;
  const across = MARK_ACROSS * size;
  return (
    <g aria-hidden className={map.marks}>
      {rows.map((row) => {
        const { room, rolled } = row;
        const marks = marksOf(row);
        if (marks.length === 0 && !rolled?.isLocked) return null;
        const hasKey = keyed.has(room) || room === open;
        const y = hasKey ? (KEY_HEIGHT + across) / 2 - 2 : 0;
        const lockX = hasKey ? keyWidth(room.key) / 2 + 5 : (marks.length * across) / 2 + 7;
        const roll = (rolled?.group ?? rolled?.hoard ?? rolled?.trap)?.id;
        return (
          <Pin key={room.id} at={centreOf(room.outline)} scale={scale}>
            <g key={roll} className={roll && styles.landing}>
              {marks.map(([kind, look], place) => {
                const x = (place - (marks.length - 1) / 2) * across;
                return (
                  <ContentMark key={kind + look} kind={kind} look={look} size={size} x={x} y={y} />
                );
              })}
            </g>
            {rolled?.isLocked && <LockMark x={lockX} y={hasKey ? -4 : 0} />}
          </Pin>
        );
      })}
    </g>
  );
});
