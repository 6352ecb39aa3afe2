import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { PanZoomHandle } from '@/components/ui/pan-zoom/pan-zoom';
import type { Frame } from '@/components/ui/pan-zoom/pan-zoom-camera';
import type { Bounds } from '@/lib/screen/public-view';
import { framing, overview } from './framing';

const GLIDE_MS = 900;
const BUTTON_MS = 300;

interface Framing {
  box: RefObject<HTMLDivElement | null>;
  rig: RefObject<PanZoomHandle | null>;
  /** The player has stepped back to see a map that is too large to read whole. */
  isFar: boolean;
  toggleFar(): void;
}

function frameOf({ clientWidth, clientHeight }: HTMLElement): Frame {
  return { width: clientWidth, height: clientHeight };
}

/** A player who has panned or stepped back is left there until the map or its focus changes. */
export function useFraming(whole: Bounds, focus: Bounds): Framing {
  const box = useRef<HTMLDivElement>(null);
  const rig = useRef<PanZoomHandle>(null);
  const isPlaced = useRef(false);
  const [isFar, setIsFar] = useState(false);
  const { left, top, right, bottom } = focus;

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // It reports once as it starts, before the next frame is drawn.
    const observer = new ResizeObserver(() => {
      const frame = frameOf(element);
      if (frame.width === 0 || frame.height === 0) return;
      const camera = framing(whole, { left, top, right, bottom }, frame);
      rig.current?.glideTo(camera, isPlaced.current ? GLIDE_MS : 0);
      isPlaced.current = true;
      setIsFar(false);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [whole, left, top, right, bottom]);

  function toggleFar(): void {
    if (!box.current) return;
    const frame = frameOf(box.current);
    const [near, far] = [framing(whole, focus, frame), overview(whole, frame)];
    rig.current?.glideTo(isFar ? near : far, BUTTON_MS);
    setIsFar(!isFar && far.scale < near.scale);
  }

  return { box, rig, isFar, toggleFar };
}
