import { useMemo } from 'react';
import { budgetOf, type LevelBudget } from '@/lib/places/stocking/budget';
import { hoardsIn, previewOf, stockingOf } from '@/lib/places/stocking/preview/preview';
import { useDesk } from '../desk';

/** The open level's, with its preview counted as placed. */
export function useBudget(): LevelBudget {
  const { site, state, level } = useDesk();
  return useMemo(() => {
    const stocking = stockingOf(site, level);
    return budgetOf(site, level, state, stocking && hoardsIn(previewOf(site, state, stocking)));
  }, [site, state, level]);
}
