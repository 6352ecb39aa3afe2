import { useEffect, useEffectEvent, useMemo, useRef, type ReactElement } from 'react';
import { usePanZoom } from '@/components/ui/pan-zoom/pan-zoom';
import { keysOf } from '@/components/ui/pan-zoom/pan-zoom-gestures';
import { usePrepActions } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSend } from '@/lib/client/use-table';
import { boundsOf, grown } from '@/lib/places/map/shapes';
import { useDesk } from '../desk';
import { DrawLayer } from '../draw/draw-layer';
import { GroupTokens } from '../roster/group-tokens';
import { ExitSigns, FARTHEST } from './exit-signs';
import { GroundLayer } from './ground-layer';
import { PartyWays } from './party-ways';
import { PlayTokens, RoomWashes } from './play-marks';
import { RoomContents } from './room-contents';
import { RoomFloors, type RoomActions } from './room-floors';
import { RoomKeys } from './room-keys';
import { SquaredPaper } from './squared-paper';
import type { Ground } from './use-ground';

/** A room opened from too far off to see its doors is shown with this many pixels to a square. */
const READABLE = 10;

/** A room that is opened from anywhere but the map is brought into view. */
function useRoomActions(): RoomActions {
  const { room, openRoom, isDrawing } = useDesk();
  const { rig, scale } = usePanZoom();
  const send = useSend();
  const { whenSaved } = usePrepActions();
  const clicked = useRef<string | null>(null);

  const bringIntoView = useEffectEvent(() => {
    const isUnderPointer = clicked.current === room?.id;
    clicked.current = null;
    if (!room || room.outline.length === 0 || isUnderPointer) return;
    if (isDrawing) rig.goTo(boundsOf(room.outline));
    else rig.goTo(grown(boundsOf(room.outline), 1), scale < FARTHEST ? READABLE : 0);
  });
  useEffect(() => bringIntoView(), [room?.id]);

  return useMemo(
    () => ({
      open(roomId) {
        clicked.current = roomId;
        openRoom(roomId);
      },
      async enter(roomId) {
        await whenSaved();
        await send({ type: 'room.enter', roomId });
      },
    }),
    [openRoom, send, whenSaved],
  );
}

/** From the ground up. */
export function MapLayers({ ground }: { ground: Ground }): ReactElement {
  const { site, level, state, room, isDrawing, openRoom } = useDesk();
  const { rig, scale } = usePanZoom();
  const { rooms } = ground;
  const actions = useRoomActions();
  const revealed = useMemo(() => new Set(state.revealed), [state.revealed]);
  useHotkeys(keysOf(rig));

  return (
    <>
      {isDrawing && !ground.picture && <SquaredPaper bounds={ground.bounds} scale={scale} />}
      <GroundLayer ground={ground} scale={scale} />
      <RoomFloors
        rooms={rooms}
        revealed={revealed}
        openId={room?.id}
        partyRoomId={state.partyRoomId}
        actions={actions}
      />
      <RoomWashes rooms={rooms} scale={scale} />
      <ExitSigns
        site={site}
        levelId={level.id}
        scale={scale}
        waysFound={state.waysFound}
        waysOpened={isDrawing ? undefined : state.waysOpened}
        onFollow={openRoom}
      />
      <RoomKeys rooms={rooms} scale={scale} revealed={revealed} open={room} />
      {!isDrawing && (
        <RoomContents site={site} state={state} rooms={rooms} scale={scale} revealed={revealed} />
      )}
      <PlayTokens rooms={rooms} scale={scale} />
      <GroupTokens />
      <PartyWays scale={scale} />
      {isDrawing && <DrawLayer />}
    </>
  );
}
