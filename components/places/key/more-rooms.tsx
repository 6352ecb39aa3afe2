'use client';

import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { counted } from '@/lib/engine/words';

/** The foot of a long key, which asks for more as it comes into view. */
export function MoreRooms({ left, onWanted }: { left: number; onWanted(): void }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const want = useEffectEvent(onWanted);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (seen) => seen.some((each) => each.isIntersecting) && want(),
    );
    if (button.current) watcher.observe(button.current);
    return () => watcher.disconnect();
  }, [left]);
  return (
    <Button ref={button} tone="quiet" className="mt-3" onClick={onWanted}>
      {counted(left, 'more room')}
    </Button>
  );
}
