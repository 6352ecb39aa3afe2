import { useRef, useState, type ComponentProps } from 'react';
import { SHEET, type MapPlace, type Point } from './route-map-layout';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const LONG_STEP = 5;
/** A press that slips by fewer pixels than this is still a press. */
const SLIP = 4;

function onSheet({ x, y }: Point): Point {
  const within = (value: number, most: number): number =>
    Math.max(0, Math.min(most, Math.round(value)));
  return { x: within(x, SHEET.width), y: within(y, SHEET.height) };
}

interface Moves {
  /** The place that is in hand, where it would land. */
  held: MapPlace | null;
  handlersFor(place: MapPlace): ComponentProps<'button'>;
}

/** A whole drag, or a held arrow key, is told as one move, so that one undo takes it back. */
export function useMoves(
  pixelsToAUnit: Point,
  onMove?: (id: string, x: number, y: number) => void,
): Moves {
  const [held, setHeld] = useState<MapPlace | null>(null);
  const grip = useRef<Point | null>(null);

  function letGo(): void {
    grip.current = null;
    setHeld(null);
  }

  function handlersFor(place: MapPlace): ComponentProps<'button'> {
    if (!onMove) return {};
    const putDown = (): void => {
      const hasMoved = held?.id === place.id && (held.x !== place.x || held.y !== place.y);
      if (hasMoved) onMove(place.id, held.x, held.y);
      letGo();
    };
    return {
      onPointerDown(event) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { x: event.clientX, y: event.clientY };
      },
      onPointerMove({ clientX, clientY }) {
        if (!grip.current) return;
        const [across, down] = [clientX - grip.current.x, clientY - grip.current.y];
        if (!held && Math.hypot(across, down) < SLIP) return;
        const to = { x: place.x + across / pixelsToAUnit.x, y: place.y + down / pixelsToAUnit.y };
        setHeld({ ...place, ...onSheet(to) });
      },
      onPointerUp: putDown,
      onPointerCancel: letGo,
      onKeyDown(event) {
        if (event.key === 'Escape') letGo();
        const arrow = ARROWS[event.key];
        if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        const step = event.shiftKey ? LONG_STEP : 1;
        const { x, y } = held ?? place;
        setHeld({ ...place, ...onSheet({ x: x + arrow.x * step, y: y + arrow.y * step }) });
      },
      onKeyUp({ key }) {
        if (key in ARROWS) putDown();
      },
      onBlur() {
        if (held?.id === place.id) putDown();
      },
    };
  }

  return { held, handlersFor };
}
