import { useSearchParams } from 'next/navigation';
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { readAddress, writeAddress, type Address } from './address';

type Go = (changes: Partial<Address>) => void;

function shownSearch(): string {
  return window.location.search.slice(1);
}

/** The address, and a way to change it at once, without asking the server. */
export function useAddress(): [Address, Go] {
  const routed = useSearchParams();
  const [search, setSearch] = useState(routed.toString());
  // The router hears of our own changes late, so when it speaks the address bar is believed instead.
  // eslint-disable-next-line react-hooks/set-state-in-effect
  useLayoutEffect(() => setSearch(shownSearch()), [routed]);
  // It says nothing at all if Back is pressed before it has heard of the step forward.
  useEffect(() => {
    const reread = (): void => setSearch(shownSearch());
    window.addEventListener('popstate', reread);
    return () => window.removeEventListener('popstate', reread);
  }, []);

  const go = useCallback<Go>((changes) => {
    const before = readAddress(shownSearch());
    const after = { ...before, ...changes };
    const next = writeAddress(after);
    if (next === shownSearch()) return;
    const url = window.location.pathname + (next && `?${next}`);
    // Back returns to the last view, and not through every room that was looked at.
    if (after.view === before.view) window.history.replaceState(null, '', url);
    else window.history.pushState(null, '', url);
    setSearch(next);
  }, []);

  return [useMemo(() => readAddress(search), [search]), go];
}
