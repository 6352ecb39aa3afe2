import { newRecordId, useRecords } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { seededDice } from '@/lib/dice';
import { findSite } from '@/lib/places/site';
import type { Kit } from '@/lib/places/stocking/kit';
import { useDesk } from '../desk';

/** Undefined while the tables and the creatures load. Each call reads the prep as it then is. */
export function useKit(): (() => Kit) | undefined {
  const { site, state } = useDesk();
  const { rules, settings } = useCampaign();
  const store = usePrepStore();
  const tables = useRecords('randomTable');
  const creatures = useCreatureList()?.creatures;
  if (!tables || !creatures) return undefined;
  return () => {
    const prep = store.view.records;
    return {
      site: findSite(prep, site.record.id) ?? site,
      state,
      prep,
      rules,
      ruleSettings: settings.rules,
      coins: settings.hoardCoins,
      dice: seededDice(newRecordId()),
      newId: newRecordId,
      creatureName: (id) => creatures.find((creature) => creature.id === id)?.name,
      creatureXp: (id) => creatures.find((creature) => creature.id === id)?.xp ?? 0,
    };
  };
}
