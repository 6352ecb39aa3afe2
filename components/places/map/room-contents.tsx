import { memo, useMemo, type ReactElement } from 'react';
import type { SiteState } from '@/lib/engine/state/site';
import { hoardsOf, trapsOf } from '@/lib/places/contents';
import { keyWidth, labelsOf } from '@/lib/places/map/labels';
import type { Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { ContentMark, MARK_ACROSS } from './content-marks';
import styles from './map.module.css';
import { Pin } from './pin';

/** Smaller than a key, so that the groups stay the first thing that is seen. */
const SIZE = 0.72;
/** In pixels, beyond the key. */
const EYE_WIDTH = 13;

interface RoomContentsProps {
  site: Site;
  state: Pick<SiteState, 'restocked' | 'hoardsTaken' | 'trapsSpent'>;
  rooms: Room[];
  scale: number;
  revealed?: ReadonlySet<string>;
}

function roomsWith(placed: { id: string; roomId: string }[], goneIds: string[]): Set<string> {
  const gone = new Set(goneIds);
  return new Set(placed.filter(({ id }) => !gone.has(id)).map(({ roomId }) => roomId));
}

/** The hoards still to be taken and the traps still set, to the right of each room's key. */
export const RoomContents = memo(function RoomContents(props: RoomContentsProps): ReactElement {
  const { site, state, rooms, scale, revealed } = props;
  // A room whose key does not fit has no space for its marks either.
  const labels = useMemo(() => labelsOf(rooms, scale), [rooms, scale]);
  const holders = {
    hoard: roomsWith(hoardsOf(site, state), state.hoardsTaken),
    trap: roomsWith(trapsOf(site, state), state.trapsSpent),
  };
  return (
    <g className={styles.marks}>
      {labels.map(({ room, at }) => {
        const kinds = (['hoard', 'trap'] as const).filter((kind) => holders[kind].has(room.id));
        if (kinds.length === 0) return null;
        const across = MARK_ACROSS * SIZE;
        const x = keyWidth(room.key) / 2 + across / 2 + (revealed?.has(room.id) ? EYE_WIDTH : 0);
        const words = `A ${kinds.join(' and a ')} in room ${room.key}`;
        return (
          <Pin key={room.id} at={at} scale={scale} role="img" aria-label={words}>
            {kinds.map((kind, place) => {
              const y = (place - (kinds.length - 1) / 2) * across;
              return <ContentMark key={kind} kind={kind} size={SIZE} x={x} y={y} />;
            })}
          </Pin>
        );
      })}
    </g>
  );
});
