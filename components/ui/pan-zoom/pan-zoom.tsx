'use client';

import clsx from 'clsx';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  createContext,
  use,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import type { Bounds } from '@/lib/places/map/drawing';
import { IconButton } from '../button';
import { followWheel, keysOf, useDragging, ZOOM_STEP } from './pan-zoom-gestures';
import { Rig } from './pan-zoom-rig';

export type PanZoomHandle = Rig;

interface View {
  rig: Rig;
  /** Pixels to a square. It changes when a zoom comes to rest, and never in a pan. */
  scale: number;
}

const ViewContext = createContext<View | null>(null);

export function usePanZoom(): View {
  const view = use(ViewContext);
  if (!view) throw new Error('This must be rendered inside a map.');
  return view;
}

interface PanZoomProps {
  label: string;
  /** What fills the frame at first, in squares. */
  bounds: Bounds;
  /** When this changes the map is another one, and is fitted afresh. */
  subject?: string;
  /** New bounds do not move the map, as while it is being drawn on. */
  keepsStill?: boolean;
  hasButtons?: boolean;
  /** Pixels at the foot of the frame that a fitted map leaves clear. */
  footroom?: number;
  /** Stands still over the map. */
  overlay?: ReactNode;
  /** It must give the frame a size. */
  className?: string;
  ref?: Ref<PanZoomHandle>;
  /** SVG, in squares. */
  children: ReactNode;
}

/** A frame in which a map is dragged, pinched and zoomed. */
export function PanZoom({
  label,
  bounds,
  subject,
  keepsStill = false,
  hasButtons = true,
  footroom,
  overlay,
  className,
  ref,
  children,
}: PanZoomProps): ReactElement {
  const [scale, setScale] = useState(0);
  const [rig] = useState(() => new Rig(setScale, footroom));
  const surface = useRef<HTMLDivElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const dragging = useDragging(rig);
  const view = useMemo(() => ({ rig, scale: scale || 1 }), [rig, scale]);
  const { left, top, right, bottom } = bounds;

  useLayoutEffect(
    () => rig.setBounds({ left, top, right, bottom }, keepsStill),
    [rig, left, top, right, bottom, keepsStill],
  );
  useLayoutEffect(() => {
    if (!surface.current || !layer.current) return;
    const stops = [rig.attach(surface.current, layer.current), followWheel(surface.current, rig)];
    return () => stops.forEach((stop) => stop());
  }, [rig]);
  useLayoutEffect(() => rig.fit(), [rig, subject]);
  useLayoutEffect(() => rig.drawnAt(scale), [rig, scale]);
  useImperativeHandle(ref, () => rig, [rig]);

  function onKeyDown(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const handle = keysOf(rig)[event.key];
    if (!handle || !isPlain || keepsStill || event.target !== event.currentTarget) return;
    event.preventDefault();
    handle();
  }

  return (
    <ViewContext value={view}>
      <div className={clsx('relative isolate', className)}>
        <div
          ref={surface}
          role="group"
          aria-label={label}
          tabIndex={0}
          className="absolute inset-0 cursor-grab touch-none overflow-clip -outline-offset-2 outline-faint contain-strict select-none"
          onKeyDown={onKeyDown}
          {...dragging}
        >
          <div ref={layer} className="size-px origin-top-left">
            <svg role="none" width={1} height={1} className="overflow-visible">
              {scale > 0 && <g transform={`scale(${scale})`}>{children}</g>}
            </svg>
          </div>
        </div>
        {hasButtons && (
          <div className="bg-panel absolute right-2 bottom-2 flex rounded-[9px] border p-0.5 print:hidden">
            <IconButton
              icon={ZoomOut}
              label="Zoom out (Z)"
              onClick={() => rig.zoomBy(1 / ZOOM_STEP)}
            />
            <IconButton icon={ZoomIn} label="Zoom in (z)" onClick={() => rig.zoomBy(ZOOM_STEP)} />
            <IconButton icon={Maximize} label="Fit the map (0)" onClick={() => rig.fit()} />
          </div>
        )}
        {overlay}
      </div>
    </ViewContext>
  );
}
