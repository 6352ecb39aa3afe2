import { useState } from 'react';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { locationIn } from '@/lib/rulesets/oddwater/atlas/book';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import type { Expedition } from '@/lib/rulesets/oddwater/expedition/expedition';

interface Looking {
  /** Undefined while the GM is looking at where the Company is. */
  lookedAt: Location | undefined;
  look(locationId: string): void;
}

/** It is kept in this tab alone, and sends nothing. When the Company moves, the GM's eye follows. */
export function useLooking({ book, here }: Expedition): Looking {
  const [looking, setLooking] = useState({ from: here.id, at: here.id });
  if (looking.from !== here.id) setLooking({ from: here.id, at: here.id });
  const inView = locationIn(book, looking.at) ?? here;
  const lookedAt = inView.id === here.id ? undefined : inView;
  const look = (at: string): void => setLooking({ from: here.id, at });

  function lookAlong(step: number): void {
    const { locations } = book;
    const next = locations[locations.findIndex(({ id }) => id === inView.id) + step];
    if (next) look(next.id);
  }

  useHotkeys({
    j: () => lookAlong(1),
    k: () => lookAlong(-1),
    Escape: lookedAt && (() => look(here.id)),
  });
  return { lookedAt, look };
}
