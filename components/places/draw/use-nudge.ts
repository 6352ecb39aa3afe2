import { useEffect, useEffectEvent, useState } from 'react';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { plus } from '@/lib/places/draw/points';
import { shifted } from '@/lib/places/draw/reshape';
import type { Point, Room } from '@/lib/prep/records/room';
import { useMapEdits } from './use-map-edits';

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An arrow that is held down is one edit, saved when it is let go. Gives the outline till then. */
export function useNudge(room: Room | undefined, isOnGrid: boolean): Point[] | null {
  const { reshape } = useMapEdits();
  const [nudge, setNudge] = useState<{ room: Room; by: Point } | null>(null);
  const outline = nudge && shifted(nudge.room.outline, nudge.by);

  function push({ key, shiftKey }: KeyboardEvent): void {
    const [across, down] = ARROWS[key]!;
    const step = (isOnGrid ? 1 : 0.1) * (shiftKey ? 5 : 1);
    const by = plus(nudge?.by ?? [0, 0], [across * step, down * step]);
    if (room) setNudge({ room: nudge?.room ?? room, by });
  }
  const keys = Object.keys(ARROWS).map((key) => [key, push]);
  useHotkeys(room ? Object.fromEntries(keys) : {}, { first: true });

  const letGo = useEffectEvent(() => {
    if (!nudge || !outline) return;
    reshape(nudge.room, outline, 'moving');
    setNudge(null);
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keyup', () => letGo(), listening);
    window.addEventListener('blur', () => letGo(), listening);
    return () => listening.abort();
  }, []);

  return outline;
}
