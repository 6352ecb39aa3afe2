import { useMemo } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { bestiaryOf } from '@/lib/prep/adventure/bestiary';
import type { Reader } from '@/lib/prep/adventure/proposals';

/** What it takes to read an adventure's words. Undefined until the bestiary has arrived. */
export function useReader(standIns?: ReadonlyMap<string, string>): Reader | undefined {
  const { rules } = useCampaign();
  const creatures = useCreatureList()?.creatures;
  return useMemo(
    () => creatures && { rules, bestiary: bestiaryOf(creatures, standIns) },
    [rules, creatures, standIns],
  );
}
