import clsx from 'clsx';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactElement } from 'react';
import { PanZoom, usePanZoom } from '@/components/ui/pan-zoom/pan-zoom';
import { keysOf } from '@/components/ui/pan-zoom/pan-zoom-gestures';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { boundsOf, grown } from '@/lib/places/map/shapes';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { ExitSigns } from '../../map/exit-signs';
import { GroundLayer } from '../../map/ground-layer';
import map from '../../map/map.module.css';
import { OpenRim } from '../../map/play-marks';
import { RoomFloors, type RoomActions } from '../../map/room-floors';
import { RoomKeys } from '../../map/room-keys';
import { UNDER_BUTTONS } from '../../map/site-map';
import { useGround, type Ground } from '../../map/use-ground';
import { PreviewLegend } from './preview-legend';
import { FloorWashes, PreviewMarks } from './preview-marks';

const NONE: ReadonlySet<string> = new Set();

interface PreviewMapProps {
  rows: PreviewRow[];
  open: Room | undefined;
  /** Nothing is left to roll, so no room needs telling from the rest as left out. */
  isStocked: boolean;
  onSelect(roomId: string): void;
}

function Layers(props: PreviewMapProps & { ground: Ground }): ReactElement {
  const { ground, rows, open, isStocked, onSelect } = props;
  const { site, level, state } = useDesk();
  const { rig, scale } = usePanZoom();
  const { rooms } = ground;
  const drawn = useMemo(() => rows.filter(({ room }) => room.outline.length > 0), [rows]);
  const clicked = useRef<string | null>(null);
  useHotkeys(keysOf(rig));

  const bringIntoView = useEffectEvent(() => {
    const isUnderPointer = clicked.current === open?.id;
    clicked.current = null;
    if (open?.outline.length && !isUnderPointer) rig.goTo(grown(boundsOf(open.outline), 1));
  });
  useEffect(() => bringIntoView(), [open?.id]);

  const actions = useMemo<RoomActions>(
    () => ({
      open(roomId) {
        clicked.current = roomId;
        onSelect(roomId);
      },
    }),
    [onSelect],
  );

  return (
    <>
      <GroundLayer ground={ground} scale={scale} />
      <FloorWashes rows={drawn} scale={scale} marksLeftOut={!isStocked} />
      <RoomFloors
        rooms={rooms}
        revealed={NONE}
        openId={open?.id}
        partyRoomId={null}
        actions={actions}
      />
      {open && rooms.includes(open) && <OpenRim room={open} scale={scale} />}
      <ExitSigns site={site} levelId={level.id} scale={scale} waysFound={state.waysFound} />
      <RoomKeys rooms={rooms} scale={scale} open={open} />
      <PreviewMarks rows={drawn} rooms={rooms} open={open} scale={scale} />
    </>
  );
}

export function PreviewMap(props: PreviewMapProps): ReactElement {
  const { site, level } = useDesk();
  const ground = useGround(site, level.id);
  return (
    <PanZoom
      label={`Map of ${level.name}`}
      subject={`${level.id} ${ground.picture?.url} ${ground.picture?.width}`}
      bounds={ground.bounds}
      footroom={UNDER_BUTTONS}
      overlay={<PreviewLegend isStocked={props.isStocked} />}
      className={clsx('min-h-0 min-w-0 flex-1 overflow-hidden', map.colours)}
    >
      <Layers {...props} ground={ground} />
    </PanZoom>
  );
}
