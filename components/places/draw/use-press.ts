// From pointer events to presses, drags and taps on the map, for a mouse, a pen or a finger.
import { useEffect, useEffectEvent, useRef, useState, type DOMAttributes } from 'react';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { distance } from '@/lib/places/map/shapes';
import type { Point } from '@/lib/prep/records/room';
import { useMapView } from '../map/map-view';

/** In pixels. A hand that moves less than this is tapping. */
const SLOP = 5;
const MOUSE_REACH = 8;
const FINGER_REACH = 18;
const DOUBLE_TAP_MS = 450;

/** Where the pointer is, and how near to a thing it must be to touch it. Both are in squares. */
export interface Touch {
  at: Point;
  reach: number;
}

export interface Drag<Hold> {
  hold: Hold;
  from: Point;
  to: Point;
}

export interface Gestures<Hold> {
  /** What a drag from here would take hold of. With nothing, it pans the map. */
  holdAt(touch: Touch): Hold | null;
  drop(drag: Drag<Hold>): void;
  tap(touch: Touch, isDouble: boolean): void;
}

interface Press<Hold> {
  touch: Touch;
  pixel: Point;
  hold: Hold | null;
  hasMoved: boolean;
}

interface Pressing<Hold> {
  drag: Drag<Hold> | null;
  /** Null while the pointer is off the map, or is ready to pan it. */
  hover: Touch | null;
  handlers: DOMAttributes<SVGElement>;
}

function useSpaceHeld(): boolean {
  const [isHeld, setHeld] = useState(false);
  useHotkeys({ ' ': () => setHeld(true) });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keyup', ({ key }) => key === ' ' && setHeld(false), listening);
    window.addEventListener('blur', () => setHeld(false), listening);
    return () => listening.abort();
  }, []);
  return isHeld;
}

export function usePress<Hold>(gestures: Gestures<Hold>): Pressing<Hold> {
  const { toSquares, scale } = useMapView();
  const isSpaceHeld = useSpaceHeld();
  const press = useRef<Press<Hold> | null>(null);
  const lastTap = useRef<{ at: Point; time: number } | null>(null);
  const [drag, setDrag] = useState<Drag<Hold> | null>(null);
  const [hover, setHover] = useState<Touch | null>(null);

  function touchOf(event: PointerEvent): Touch {
    const reach = event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH;
    return { at: toSquares(event), reach: reach / scale };
  }

  function letGo(): void {
    press.current = null;
    setDrag(null);
  }

  // Heard on the window, since the map takes the pointer for itself once it begins to pan.
  const onRelease = useEffectEvent((event: PointerEvent) => {
    const pressed = press.current;
    letGo();
    if (!pressed || event.type === 'pointercancel') return;
    const { touch, hold, hasMoved } = pressed;
    const last = lastTap.current;
    lastTap.current = null;
    if (hasMoved) {
      if (hold) gestures.drop({ hold, from: touch.at, to: toSquares(event) });
      return;
    }
    const isSoon = last !== null && event.timeStamp - last.time < DOUBLE_TAP_MS;
    const isDouble = isSoon && distance(last.at, touch.at) < touch.reach;
    if (!isDouble) lastTap.current = { at: touch.at, time: event.timeStamp };
    gestures.tap(touch, isDouble);
  });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !drag) return;
    event.preventDefault();
    // The press goes on, holding nothing, so that letting go of it is no tap.
    if (press.current) press.current.hold = null;
    setDrag(null);
  });

  useEffect(() => {
    const listening = new AbortController();
    const first = { signal: listening.signal, capture: true };
    window.addEventListener('pointerup', (event) => onRelease(event), first);
    window.addEventListener('pointercancel', (event) => onRelease(event), first);
    window.addEventListener('keydown', (event) => onKey(event), first);
    return () => listening.abort();
  }, []);

  const handlers: DOMAttributes<SVGElement> = {
    onPointerDown({ nativeEvent: event, currentTarget }) {
      // A second finger, another button or Space means that the GM is moving the map.
      if (!event.isPrimary || event.button !== 0 || isSpaceHeld) return letGo();
      // A name that is being typed is saved now. A finger would leave it open.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      const touch = touchOf(event);
      const pixel: Point = [event.clientX, event.clientY];
      press.current = { touch, pixel, hold: gestures.holdAt(touch), hasMoved: false };
      currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const pressed = press.current;
      const touch = touchOf(event.nativeEvent);
      setHover(touch);
      if (!pressed) return;
      pressed.hasMoved ||= distance(pressed.pixel, [event.clientX, event.clientY]) >= SLOP;
      if (!pressed.hold) return;
      // The map knows of the press, in case it becomes a pinch, but must not pan with it.
      event.stopPropagation();
      if (pressed.hasMoved) setDrag({ hold: pressed.hold, from: pressed.touch.at, to: touch.at });
    },
    onPointerLeave: () => setHover(null),
    onClick: (event) => event.stopPropagation(),
  };

  return { drag, hover: isSpaceHeld ? null : hover, handlers };
}
