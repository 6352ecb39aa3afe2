'use client';

import {
  memo,
  useDeferredValue,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { describeScene } from '@/components/screen/describe-scene';
import { ScreenView } from '@/components/screen/screen-view';
import { useCampaign } from '@/lib/client/use-campaign';
import { useScreen } from '@/lib/client/use-screen';

/** Laid out at a TV's size and then scaled, since browsers will not set type below some size. */
const TV = { width: 1280, height: 720 };

const Miniature = memo(ScreenView);

/** The players' screen in miniature, as wide as its parent. */
export function ScreenPreview(): ReactElement {
  const { api } = useCampaign();
  // Fitting its type lays the page out several times, which the GM's own key should not wait for.
  const view = useDeferredValue(useScreen().view);
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={frame}
      role="img"
      aria-label={`Players see: ${describeScene(view.scene)}`}
      className="relative aspect-video overflow-clip bg-black"
    >
      <div
        inert
        aria-hidden
        className="absolute origin-top-left"
        style={{ ...TV, scale: width / TV.width }}
      >
        <Miniature view={view} api={api} />
      </div>
    </div>
  );
}
