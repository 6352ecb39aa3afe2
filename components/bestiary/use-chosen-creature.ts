import { useSearchParams } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';

/** Browsers refuse a history that is rewritten as fast as a held key repeats. */
const SETTLE_MS = 150;

interface Choice<T> {
  /** The first of those listed, unless another of them has been chosen. */
  chosen: T | undefined;
  choose: (id: string | undefined) => void;
  step: (by: number) => void;
}

/** Which creature is open, kept in `?creature=` so that it can be linked to and reloaded. */
export function useChosenCreature<T extends { id: string }>(listed: T[]): Choice<T> {
  const linkedId = useSearchParams().get('creature') ?? undefined;
  const [wantedId, choose] = useState(linkedId);
  const [followedId, setFollowedId] = useState(linkedId);
  const [writtenId, setWrittenId] = useState<string>();
  if (linkedId !== followedId) {
    setFollowedId(linkedId);
    setWrittenId(undefined);
    // Our own change of address comes back late, and must not undo a key pressed since.
    if (linkedId !== writtenId) choose(linkedId);
  }

  const index = Math.max(
    0,
    listed.findIndex(({ id }) => id === wantedId),
  );
  const chosen = listed[index];
  const chosenId = chosen?.id;

  const writtenAt = useRef(0);
  useEffect(() => {
    if (!chosenId || chosenId === linkedId) return;
    // Writing the address calls off any navigation under way, so it waits no longer than it must.
    const wait = Math.max(0, writtenAt.current + SETTLE_MS - Date.now());
    const timer = setTimeout(() => {
      writtenAt.current = Date.now();
      setWrittenId(chosenId);
      window.history.replaceState(null, '', `?creature=${encodeURIComponent(chosenId)}`);
    }, wait);
    return () => clearTimeout(timer);
  }, [chosenId, linkedId]);

  function step(by: number): void {
    choose(listed[Math.min(Math.max(index + by, 0), listed.length - 1)]?.id);
  }

  return { chosen, choose, step };
}
