import { useEffect, useState, type RefObject } from 'react';

export const ROW_HEIGHT = 49;

/** A built-in bestiary is drawn whole, so that the browser's own search finds all of it. */
const MOST_DRAWN_WHOLE = 500;
/** Rows come and go this many at a time, with as many again to either side of the view. */
const STRIDE = 40;

/** Which rows of a long list to draw. It keeps the chosen one in view. */
export function useRowsInView(
  list: RefObject<HTMLElement | null>,
  count: number,
  chosen: number,
): { from: number; to: number; onScroll: () => void } {
  const [stride, setStride] = useState(0);
  const isLong = count > MOST_DRAWN_WHOLE;

  useEffect(() => {
    const box = list.current;
    if (!box || chosen < 0) return;
    if (!isLong) return void box.children[chosen]?.scrollIntoView({ block: 'nearest' });
    const top = chosen * ROW_HEIGHT;
    box.scrollTo({
      top: Math.min(top, Math.max(box.scrollTop, top + ROW_HEIGHT - box.clientHeight)),
    });
  }, [list, chosen, count, isLong]);

  const onScroll = (): void =>
    setStride(Math.floor((list.current?.scrollTop ?? 0) / ROW_HEIGHT / STRIDE));
  if (!isLong) return { from: 0, to: count, onScroll };
  const to = Math.min(count, (stride + 3) * STRIDE);
  return { from: Math.max(0, to - 4 * STRIDE), to, onScroll };
}
