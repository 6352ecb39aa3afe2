import { useCallback, useState, type RefCallback } from 'react';
import type { Frame } from '@/components/ui/pan-zoom/pan-zoom-camera';

/** What is only shown on paper cannot be measured. Half a page is about this, in pixels. */
const ON_PAPER: Frame = { width: 760, height: 500 };

export function useFrame(): [Frame, RefCallback<Element>] {
  const [frame, setFrame] = useState(ON_PAPER);
  const measure = useCallback((element: Element | null) => {
    if (!element) return;
    function read(): void {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element ?? {};
      if (width > 0 && height > 0) setFrame({ width, height });
    }
    read();
    const observer = new ResizeObserver(read);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [frame, measure];
}
