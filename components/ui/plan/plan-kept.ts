import { useState } from 'react';
import type { Drawing } from '@/lib/places/map/drawing';

function reusing<Shape>(before: Shape[], now: Shape[]): Shape[] {
  const known = new Map(before.map((shape) => [JSON.stringify(shape), shape]));
  const shapes = now.map((shape) => known.get(JSON.stringify(shape)) ?? shape);
  const isSame =
    shapes.length === before.length && shapes.every((shape, at) => shape === before[at]);
  return isSame ? before : shapes;
}

function carriedOver(before: Drawing, now: Drawing): Drawing {
  const rooms = reusing(before.rooms, now.rooms);
  const passages = reusing(before.passages, now.passages);
  const doorways = reusing(before.doorways, now.doorways);
  const isSame =
    rooms === before.rooms && passages === before.passages && doorways === before.doorways;
  return isSame ? before : { rooms, passages, doorways };
}

/** A drawing comes afresh with any edit. What has not changed is kept, so only what is new is inked. */
export function useKeptDrawing(sent: Drawing): Drawing {
  const [last, setLast] = useState({ sent, kept: sent });
  if (last.sent === sent) return last.kept;
  const kept = carriedOver(last.kept, sent);
  setLast({ sent, kept });
  return kept;
}
