import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { drawingRoom, nextUnplaced } from '@/lib/places/draw/drawing-room';
import { EXIT_SORTS } from '@/lib/places/draw/exit-sorts';
import { outlineProblem, withoutRepeats } from '@/lib/places/draw/outlines';
import { outlining } from '@/lib/places/draw/outlining';
import { pathThrough } from '@/lib/places/draw/passages';
import { deletionNotice } from '@/lib/places/edits/deletion-notice';
import { joining, removingWay } from '@/lib/places/edits/exit-edits';
import { deletingRooms } from '@/lib/places/edits/room-edits';
import { roomTitle, type Way } from '@/lib/places/site';
import type { Point, Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { EMPTY_HANDED, setKit, useKit } from './kit';

/** What the tools do to prep. Each is one edit, or tells the GM why not. */
export interface MapEdits {
  /** It is the open room's if that has no outline, and otherwise a new room's. */
  drawShape(outline: Point[]): void;
  reshape(room: Room, outline: Point[], verb: 'moving' | 'reshaping'): void;
  takeOffMap(room: Room): void;
  deleteRoom(room: Room): void;
  /** By way of the bends in the kit. Null leads out of the site. */
  join(from: Room, to: Room | null): void;
  removeWay(way: Way): void;
}

export function useMapEdits(): MapEdits {
  const { site, level, room: open, openRoom } = useDesk();
  const { edit } = usePrepActions();
  const { sort, points } = useKit();

  function setOutline(room: Room, corners: Point[], verb: string): boolean {
    const outline = withoutRepeats(corners);
    const problem = outlineProblem(outline);
    if (problem) notify(problem);
    return !problem && edit(`${verb} ${roomTitle(room)}`, outlining(site, room, outline));
  }

  function drawShape(corners: Point[]): void {
    if (open?.outline.length === 0) {
      if (!setOutline(open, corners, 'outlining')) return;
      setKit(EMPTY_HANDED);
      openRoom((nextUnplaced(site, level.id, open) ?? open).id);
      return;
    }
    const sketch = { level, outline: withoutRepeats(corners), beside: open };
    const drawn = drawingRoom(site, sketch, newRecordId);
    if ('problem' in drawn) notify(drawn.problem);
    else if (edit(`drawing room ${drawn.room.key}`, drawn.changes)) {
      setKit({ ...EMPTY_HANDED, namingId: drawn.room.id });
      openRoom(drawn.room.id);
    }
  }

  function deleteRoom(room: Room): void {
    const changes = deletingRooms(site, [room.id]);
    if (!edit(`deleting ${roomTitle(room)}`, changes)) return;
    openRoom(null);
    notify(deletionNotice(site, roomTitle(room), changes), 'done');
  }

  function join(from: Room, to: Room | null): void {
    const isAcrossLevels = to !== null && site.levelOf(to) !== site.levelOf(from);
    const path = isAcrossLevels ? [] : pathThrough(from.outline, points, to?.outline ?? null);
    const fields = { ...EXIT_SORTS[sort].fields, path };
    const label = `joining ${from.key} to ${to?.key ?? 'the outside'}`;
    if (!edit(label, joining(from, to?.id ?? null, newRecordId, fields))) return;
    setKit(EMPTY_HANDED);
  }

  function removeWay(way: Way): void {
    if (edit(`removing an exit of ${roomTitle(way.from)}`, removingWay(way))) setKit(EMPTY_HANDED);
  }

  return {
    drawShape,
    reshape: setOutline,
    takeOffMap: (room) => edit(`taking ${roomTitle(room)} off the map`, outlining(site, room, [])),
    deleteRoom,
    join,
    removeWay,
  };
}
