import { useHotkeys, type Hotkeys } from '@/lib/client/use-hotkeys';
import { useDesk } from '../desk';
import { setKit, takeUp, useKit } from './kit';
import { TOOLS } from './tools';
import { useMapEdits } from './use-map-edits';

export function useToolKeys(): void {
  const { site, room } = useDesk();
  const { tool, points, fromId, wayId } = useKit();
  const edits = useMapEdits();
  const from = site.room(fromId);
  const way = wayId ? site.ways.find(({ id }) => id === wayId) : undefined;

  function stepBack({ repeat }: KeyboardEvent): void {
    if (points.length > 0) setKit({ points: points.slice(0, -1) });
    else if (from) takeUp(tool);
    // A key held down to take back corners must not go on to the room.
    else if (repeat) return;
    else if (way) edits.removeWay(way);
    else if (room && tool === 'select') edits.deleteRoom(room);
  }

  const keys: Hotkeys = { Backspace: stepBack, Delete: stepBack };
  for (const face of TOOLS) keys[face.hotkey] = () => takeUp(face.tool);
  if (from) keys.Enter = () => edits.join(from, null);
  else if (points.length > 0) keys.Enter = () => edits.drawShape(points);
  if (from || way || points.length > 0) keys.Escape = () => takeUp(tool);
  else if (tool !== 'select') keys.Escape = () => takeUp('select');
  useHotkeys(keys, { first: true });
}
