'use client';

import clsx from 'clsx';
import { useMemo, type ReactElement } from 'react';
import { PanZoom, usePanZoom } from '@/components/ui/pan-zoom/pan-zoom';
import { loop } from '@/components/ui/plan/plan-pen';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { ExitSigns } from '../../map/exit-signs';
import { GroundLayer } from '../../map/ground-layer';
import styles from '../../map/map.module.css';
import { RoomFloors } from '../../map/room-floors';
import { RoomKeys } from '../../map/room-keys';
import { useGround, type Ground } from '../../map/use-ground';
import { PlacedMarks } from './placed-marks';

const NONE: ReadonlySet<string> = new Set();

interface PickMapProps {
  picked: Room | undefined;
  leftOut: readonly string[];
  onPick(roomId: string): void;
}

function Layers({
  ground,
  picked,
  leftOut,
  onPick,
}: PickMapProps & { ground: Ground }): ReactElement {
  const { site, level } = useDesk();
  const { scale } = usePanZoom();
  const { rooms } = ground;
  const actions = useMemo(() => ({ open: onPick, enter: onPick }), [onPick]);
  const out = new Set(leftOut);
  return (
    <>
      <GroundLayer ground={ground} scale={scale} />
      <g aria-hidden fill="var(--mark-ink)" opacity={0.5}>
        {rooms.map(({ id, outline }) => out.has(id) && <path key={id} d={loop(outline)} />)}
      </g>
      <RoomFloors
        rooms={rooms}
        revealed={NONE}
        openId={picked?.id}
        partyRoomId={null}
        actions={actions}
      />
      <ExitSigns site={site} levelId={level.id} scale={scale} />
      <RoomKeys rooms={rooms} scale={scale} open={picked} />
      <PlacedMarks rooms={rooms} scale={scale} />
    </>
  );
}

/** The level's map, on which a click picks a room. Those that are left out are shaded. */
export function PickMap(props: PickMapProps): ReactElement {
  const { site, level } = useDesk();
  const ground = useGround(site, level.id);
  return (
    <PanZoom
      label={`Map of ${level.name}`}
      subject={`${level.id} ${ground.picture?.url}`}
      bounds={ground.bounds}
      className={clsx('size-full', styles.colours)}
    >
      <Layers ground={ground} {...props} />
    </PanZoom>
  );
}
