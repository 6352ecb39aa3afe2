// What a drag and a tap mean, with each tool in hand.
import { boxBetween, roundIn } from '@/lib/places/draw/outlines';
import { snap, snapBend } from '@/lib/places/draw/points';
import { gripAt, pulled, withCornerToggled, type Grip } from '@/lib/places/draw/reshape';
import { wayAt } from '@/lib/places/draw/way-at';
import { distance } from '@/lib/places/map/shapes';
import type { Point, Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useMapView } from '../map/map-view';
import { EMPTY_HANDED, setKit, useKit, type Tool } from './kit';
import { useMapEdits } from './use-map-edits';
import type { Drag, Gestures, Touch } from './use-press';

export type Hold =
  | { kind: 'shape'; isRound: boolean }
  | { kind: 'room'; room: Room; grip: Grip }
  | { kind: 'join'; room: Room };

/** The outline that letting go would save. Empty if there is none, or it has no width yet. */
export function outlineOf({ hold, from, to }: Drag<Hold>, isOnGrid: boolean): Point[] {
  if (hold.kind === 'join') return [];
  if (hold.kind === 'room') return pulled(hold.room.outline, hold.grip, { from, to, isOnGrid });
  const [start, end] = [snap(from, isOnGrid), snap(to, isOnGrid)];
  if (start[0] === end[0] || start[1] === end[1]) return [];
  return hold.isRound ? roundIn([start, end]) : boxBetween(start, end);
}

export function useToolGestures(isOnGrid: boolean): Gestures<Hold> {
  const { site, level, room: open, openRoom } = useDesk();
  const { roomAt } = useMapView();
  const { tool, points, fromId, wayId } = useKit();
  const edits = useMapEdits();
  const from = site.room(fromId);

  function holdAt({ at, reach }: Touch): Hold | null {
    if (tool === 'outline') return null;
    if (tool === 'rectangle' || tool === 'round')
      return { kind: 'shape', isRound: tool === 'round' };
    const room = roomAt(at);
    if (tool === 'join') return room && !from ? { kind: 'join', room } : null;
    const grip = open && !wayId && gripAt(open.outline, at, reach);
    if (grip && grip.on !== 'floor') return { kind: 'room', room: open, grip };
    return room ? { kind: 'room', room, grip: { on: 'floor' } } : null;
  }

  function select(room: Room | undefined): void {
    setKit(EMPTY_HANDED);
    openRoom(room?.id ?? null);
  }

  function drop(drag: Drag<Hold>): void {
    const { hold } = drag;
    const outline = outlineOf(drag, isOnGrid);
    if (hold.kind === 'shape') {
      if (outline.length > 0) edits.drawShape(outline);
      return;
    }
    // As it is now, for its name may have been saved since the press began.
    const room = site.room(hold.room.id);
    if (!room) return;
    if (hold.kind === 'room') {
      edits.reshape(room, outline, hold.grip.on === 'floor' ? 'moving' : 'reshaping');
      select(room);
      return;
    }
    const to = roomAt(drag.to);
    const bends = to ? [] : [snapBend(drag.to, isOnGrid)];
    if (to && to !== room) edits.join(room, to);
    else setKit({ ...EMPTY_HANDED, fromId: room.id, points: bends });
  }

  function selectsExit({ at, reach }: Touch): boolean {
    const way = wayAt(site, level.id, at, reach);
    if (way) setKit({ ...EMPTY_HANDED, wayId: way.id });
    return way !== undefined;
  }

  function tapToSelect(touch: Touch, isDouble: boolean): void {
    const grip = open && gripAt(open.outline, touch.at, touch.reach);
    const outline = grip && isDouble && withCornerToggled(open.outline, grip, touch.at, isOnGrid);
    if (outline) {
      edits.reshape(open, outline, 'reshaping');
      select(open);
    } else if (!selectsExit(touch)) select(grip && grip.on !== 'floor' ? open : roomAt(touch.at));
  }

  function tapCorner({ at, reach }: Touch, isDouble: boolean): void {
    const [first] = points;
    const corner = snap(at, isOnGrid);
    const isBack = first && (distance(first, at) < reach || distance(first, corner) === 0);
    if (points.length >= 3 && (isBack || isDouble)) edits.drawShape(points);
    else addPoint(corner);
  }

  function addPoint(point: Point): void {
    const last = points.at(-1);
    if (!last || distance(last, point) > 0) setKit({ points: [...points, point], namingId: null });
  }

  function tapToJoin(touch: Touch): void {
    const room = roomAt(touch.at);
    if (!from) {
      if (!selectsExit(touch)) setKit({ ...EMPTY_HANDED, fromId: room?.id ?? null });
    } else if (room) {
      if (room !== from) edits.join(from, room);
    } else if (site.levelOf(from).id === level.id) addPoint(snapBend(touch.at, isOnGrid));
  }

  const tapToOpen = ({ at }: Touch): void => select(roomAt(at) ?? open);
  const taps: Record<Tool, Gestures<Hold>['tap']> = {
    select: tapToSelect,
    rectangle: tapToOpen,
    round: tapToOpen,
    outline: tapCorner,
    join: tapToJoin,
  };
  return { holdAt, drop, tap: taps[tool] };
}
