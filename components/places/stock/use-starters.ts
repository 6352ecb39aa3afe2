import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { newRecordId, useRecords } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { seededDice } from '@/lib/dice';
import { NO_DENIZENS } from '@/lib/engine/denizens';
import type { Starters } from '@/lib/places/stocking/starters/dealer';
import { tablesIn } from '@/lib/places/tables/roll-table';

/** Undefined while it loads. The text is fetched here, so that no other page pays for it. */
export function useStarters(): Starters | undefined {
  const { rules } = useCampaign();
  const store = usePrepStore();
  const hasTables = useRecords('randomTable') !== undefined;
  const creatures = useCreatureList()?.creatures;
  const { data } = useQuery({
    queryKey: ['starters', rules.id],
    queryFn: () =>
      Promise.all([
        import('@/lib/places/stocking/starters/dealer').then((module) => module.starterDealer),
        rules.loadDenizens?.() ?? NO_DENIZENS,
      ]),
    staleTime: Infinity,
  });

  return useMemo(() => {
    if (!data || !creatures || !hasTables) return undefined;
    const [starterDealer, denizens] = data;
    return starterDealer({
      leavesGoldToRules: rules.guardedGold !== undefined,
      denizens,
      creatures,
      dice: seededDice(newRecordId()),
      newId: newRecordId,
      findTable: (id) => tablesIn(store.view.records)(id),
    });
  }, [data, creatures, hasTables, store, rules]);
}
