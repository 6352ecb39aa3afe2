import { useEffect } from 'react';
import type { Suggestion } from '@/components/frame/suggestion';
import { Store, useStore } from '@/lib/client/store';
import type { Desk } from '../desk';

const NONE: Suggestion[] = [];

/** The command bar stands outside a site's page, and so cannot read its desk. */
const offered = new Store(NONE);

export function useSiteCommands(): Suggestion[] {
  return useStore(offered);
}

export function useOfferingCommands(desk: Desk | null): void {
  const openView = desk?.openView;
  const hint = desk?.level.name ?? '';
  useEffect(() => {
    if (!openView) return;
    offered.set([
      { title: 'Stock this level', hint, run: () => openView('stock') },
      { title: 'Fronts and dangers', hint, run: () => openView('fronts') },
    ]);
    return () => offered.set(NONE);
  }, [openView, hint]);
}
