import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import type { Room } from '@/lib/prep/records/room';
import { useMapView } from '../../map/map-view';

/** A hand that moves fewer pixels than this is clicking. */
const SLOP = 5;

export interface Drag {
  /** From where it was taken up, in pixels. */
  x: number;
  y: number;
  over: Room | undefined;
}

interface TokenHands {
  /** Without this it stays where it is. */
  onDrop?(room: Room): void;
  onClick(): void;
}

export function useTokenDrag({
  onDrop,
  onClick,
}: TokenHands): [Drag | null, DOMAttributes<SVGGElement>] {
  const { toSquares, roomAt } = useMapView();
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<{ x: number; y: number } | null>(null);
  const wasDragged = useRef(false);

  function letGo(): void {
    press.current = null;
    setDrag(null);
  }

  function onPointerDown(event: PointerEvent<SVGGElement>): void {
    wasDragged.current = false;
    if (!onDrop || event.button !== 0) return;
    // Or the map would pan.
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { x: event.clientX, y: event.clientY };
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press.current) return;
    const [x, y] = [event.clientX - press.current.x, event.clientY - press.current.y];
    wasDragged.current ||= Math.hypot(x, y) >= SLOP;
    if (wasDragged.current) setDrag({ x, y, over: roomAt(toSquares(event)) });
  }

  function onPointerUp(event: PointerEvent): void {
    const room = press.current && wasDragged.current && roomAt(toSquares(event));
    letGo();
    if (room) onDrop?.(room);
  }

  return [
    drag,
    {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: letGo,
      onClick(event) {
        event.stopPropagation();
        if (!wasDragged.current) onClick();
      },
      onKeyDown(event) {
        if (event.key === 'Escape' && press.current) letGo();
        else if (event.key === 'Enter' || event.key === ' ') onClick();
        else return;
        event.preventDefault();
      },
    },
  ];
}
