import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import type { Rig, ScreenPoint } from './pan-zoom-rig';

/** A hand that moves fewer pixels than this is clicking. */
const SLOP = 5;
const KEY_STEP = 120;
export const ZOOM_STEP = 1.4;
/** A wheel turns by notches at least this big. Fingers on a trackpad start with less. */
const NOTCH = 50;
const SAME_SWIPE_MS = 200;

export function keysOf(rig: Rig): Record<string, () => void> {
  return {
    ArrowLeft: () => rig.panBy(KEY_STEP, 0, true),
    ArrowRight: () => rig.panBy(-KEY_STEP, 0, true),
    ArrowUp: () => rig.panBy(0, KEY_STEP, true),
    ArrowDown: () => rig.panBy(0, -KEY_STEP, true),
    z: () => rig.zoomBy(ZOOM_STEP),
    Z: () => rig.zoomBy(1 / ZOOM_STEP),
    0: () => rig.fit(),
  };
}

/** A wheel zooms. On a trackpad two fingers pan, and a pinch comes as a wheel with Ctrl held. */
export function followWheel(surface: HTMLElement, rig: Rig): () => void {
  let swipedAt = -Infinity;
  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaMode, deltaX, deltaY, timeStamp } = event;
    const isFine = deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const isSwipe =
      deltaX !== 0 || Math.abs(deltaY) < NOTCH || timeStamp - swipedAt < SAME_SWIPE_MS;
    if (isFine && isSwipe && !event.ctrlKey && !event.metaKey) {
      swipedAt = timeStamp;
      rig.panBy(-deltaX, -deltaY);
    } else {
      const turn = isFine ? Math.max(-25, Math.min(25, deltaY)) : Math.sign(deltaY) * 25;
      rig.zoomBy(Math.exp(-turn / 100), event);
    }
  }
  // React's own wheel listener is passive, and could not keep the page from scrolling.
  surface.addEventListener('wheel', onWheel, { passive: false });
  return () => surface.removeEventListener('wheel', onWheel);
}

function gapBetween(one: ScreenPoint, other: ScreenPoint): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** Dragging and pinching. Whatever is on the map keeps a press for itself by stopping it. */
export function useDragging(rig: Rig): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, ScreenPoint>());
  const hasDragged = useRef(false);

  function letGo({ pointerId }: PointerEvent): void {
    pointers.current.delete(pointerId);
  }

  return {
    onPointerDownCapture({ isPrimary }) {
      if (!isPrimary) return;
      pointers.current.clear();
      hasDragged.current = false;
    },
    onPointerDown({ pointerId, button, clientX, clientY }) {
      if (button <= 1) pointers.current.set(pointerId, { clientX, clientY });
    },
    onPointerMove(event) {
      const { pointerId, clientX, clientY } = event;
      const before = pointers.current.get(pointerId);
      if (!before) return;
      // It was let go outside the frame before it became a drag.
      if (event.buttons === 0) return letGo(event);
      if (!hasDragged.current && gapBetween(before, event) < SLOP) return;
      hasDragged.current = true;
      event.currentTarget.setPointerCapture(pointerId);
      pointers.current.set(pointerId, { clientX, clientY });

      const other = [...pointers.current].find(([id]) => id !== pointerId)?.[1];
      const share = other ? 0.5 : 1;
      rig.panBy((clientX - before.clientX) * share, (clientY - before.clientY) * share);
      if (!other) return;
      rig.zoomBy(gapBetween(event, other) / (gapBetween(before, other) || 1), {
        clientX: (clientX + other.clientX) / 2,
        clientY: (clientY + other.clientY) / 2,
      });
    },
    onPointerUpCapture: letGo,
    onPointerCancelCapture: letGo,
    onClickCapture(event) {
      // A click made by a key has no count, and ends no drag.
      if (hasDragged.current && event.detail > 0) event.stopPropagation();
    },
  };
}
