'use client';

import clsx from 'clsx';
import { useMemo, type ReactElement } from 'react';
import { fitted } from '@/components/ui/pan-zoom/pan-zoom-camera';
import { useTablePart } from '@/lib/client/use-table';
import { untouchedSite } from '@/lib/engine/state/site';
import { exitMarksOf } from '@/lib/places/map/exit-marks';
import { boundsOf, grown } from '@/lib/places/map/shapes';
import type { Site } from '@/lib/places/site';
import { ExitSigns } from './exit-signs';
import { GroundLayer } from './ground-layer';
import styles from './map.module.css';
import { RoomContents } from './room-contents';
import { RoomKeys } from './room-keys';
import { postsAt, withSignposts } from './signpost-bounds';
import { useFrame } from './use-frame';
import { useGround } from './use-ground';

interface StillMapProps {
  site: Site;
  levelId: string;
  /** Only these are keyed, and the map is cropped to them. */
  roomIds?: string[];
  className?: string;
}

/** In a frame lower than this, in pixels, it is a thumbnail: the plan and no more. */
const THUMBNAIL = 220;

/** A level's map that does not move, for cards and for paper. Its frame must give it a size. */
export function StillMap({ site, levelId, roomIds, className }: StillMapProps): ReactElement {
  const ground = useGround(site, levelId);
  const siteId = site.record.id;
  const stored = useTablePart(({ table }) => table.state.sites.find(({ id }) => id === siteId));
  const state = useMemo(() => stored ?? untouchedSite(siteId), [stored, siteId]);
  const [frame, measure] = useFrame();
  const rooms = useMemo(() => {
    const wanted = roomIds && new Set(roomIds);
    return ground.rooms.filter(({ id }) => wanted?.has(id) ?? true);
  }, [ground, roomIds]);

  const isCropped = rooms.length > 0 && rooms.length < ground.rooms.length;
  const plan = isCropped
    ? grown(boundsOf(rooms.flatMap(({ outline }) => outline)), 3)
    : ground.bounds;
  const isKeyed = frame.height >= THUMBNAIL;
  const keyedIds = useMemo(() => new Set(rooms.map(({ id }) => id)), [rooms]);
  const posts = isKeyed ? postsAt(exitMarksOf(site, levelId).signposts, keyedIds) : [];
  const bounds = withSignposts(plan, posts, frame);
  const { left, top, right, bottom } = bounds;
  const { scale } = fitted(bounds, frame, Infinity);
  const name = site.levels.find(({ id }) => id === levelId)?.name;
  return (
    <svg
      ref={measure}
      role="img"
      aria-label={`Map of ${name}`}
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      className={clsx(styles.colours, className)}
    >
      <GroundLayer ground={ground} scale={scale} />
      {isKeyed && (
        <>
          <ExitSigns site={site} levelId={levelId} scale={scale} roomIds={keyedIds} />
          <RoomKeys rooms={rooms} scale={scale} />
          <RoomContents site={site} state={state} rooms={rooms} scale={scale} />
        </>
      )}
    </svg>
  );
}
