import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { PanZoomHandle } from '@/components/ui/pan-zoom';
import type { Bounds } from '@/lib/screen/public-view';
import { framing } from './framing';

const GLIDE_MS = 900;

interface FramingRefs {
  box: RefObject<HTMLDivElement | null>;
  rig: RefObject<PanZoomHandle | null>;
}

/** A player who has panned is left there until the map or its focus changes. */
export function useFraming(whole: Bounds, focus: Bounds): FramingRefs {
  const box = useRef<HTMLDivElement>(null);
  const rig = useRef<PanZoomHandle>(null);
  const isPlaced = useRef(false);
  const { left, top, right, bottom } = focus;

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // It reports once as it starts, before the next frame is drawn.
    const observer = new ResizeObserver(() => {
      const frame = { width: element.clientWidth, height: element.clientHeight };
      if (frame.width === 0 || frame.height === 0) return;
      const camera = framing(whole, { left, top, right, bottom }, frame);
      rig.current?.glideTo(camera, isPlaced.current ? GLIDE_MS : 0);
      isPlaced.current = true;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [whole, left, top, right, bottom]);

  return { box, rig };
}
