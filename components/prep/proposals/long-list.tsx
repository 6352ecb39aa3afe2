import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';

/** It scrolls by itself and says so, since many browsers draw no scroll bar. */
export function LongList({ children }: { children: ReactNode }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => setHasMore(!entries.at(-1)?.isIntersecting),
      { root: list.current, rootMargin: '8px' },
    );
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, []);

  function pageDown(): void {
    list.current?.scrollBy({ top: list.current.clientHeight * 0.75, behavior: 'smooth' });
  }

  return (
    <div className="relative">
      <div ref={list} className="-mr-2 max-h-[min(34rem,62dvh)] scroll-pb-14 overflow-y-auto pr-2">
        {children}
        <div ref={end} />
      </div>
      {hasMore && (
        <div className="from-panel pointer-events-none absolute inset-x-0 bottom-0 grid h-16 items-end justify-center bg-linear-to-t from-45%">
          <Button icon={ChevronDown} className="pointer-events-auto" onClick={pageDown}>
            More below
          </Button>
        </div>
      )}
    </div>
  );
}
