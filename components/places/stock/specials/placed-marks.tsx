'use client';

import { useMemo, type ReactElement } from 'react';
import { groupsOf, hoardsOf } from '@/lib/places/contents';
import { KEY_HEIGHT } from '@/lib/places/map/labels';
import { centreOf } from '@/lib/places/map/shapes';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { ContentMark, MARK_ACROSS } from '../../map/content-marks';
import styles from '../../map/map.module.css';
import { Pin } from '../../map/pin';

/** The groups and hoards that are there already, under their rooms' keys. */
export function PlacedMarks({ rooms, scale }: { rooms: Room[]; scale: number }): ReactElement {
  const { site, state } = useDesk();
  const marked = useMemo(() => {
    const held = {
      monster: new Set(groupsOf(site, state).map(({ roomId }) => roomId)),
      hoard: new Set(hoardsOf(site, state).map(({ roomId }) => roomId)),
    };
    return rooms.flatMap(({ id, outline }) => {
      const kinds = (['monster', 'hoard'] as const).filter((kind) => held[kind].has(id));
      return kinds.length > 0 ? { id, kinds, at: centreOf(outline) } : [];
    });
  }, [site, state, rooms]);
  return (
    <g aria-hidden className={styles.marks}>
      {marked.map(({ id, kinds, at }) => (
        <Pin key={id} at={at} scale={scale}>
          {kinds.map((kind, place) => (
            <ContentMark
              key={kind}
              kind={kind}
              x={(place - (kinds.length - 1) / 2) * MARK_ACROSS}
              y={KEY_HEIGHT - 2}
            />
          ))}
        </Pin>
      ))}
    </g>
  );
}
