import { createContext, use } from 'react';
import type { FightView } from '@/components/rulesets/tracker-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** Stands round a planned fight, so that the creatures named in it show as they will be fought. */
export const PlannedTerms = createContext<FightView['plannedTerms']>(undefined);

export function useFightView(): FightView {
  const settings = useCampaign().settings.rules;
  return { table: useTable(), settings, plannedTerms: use(PlannedTerms) };
}

interface ListedFigures {
  maxHp: number;
  ac: number;
  /** " at Expert", or blank where a creature is always the same. */
  at: string;
  /** "Book 1 · 30 HP · AC 22 at Expert" */
  line: string;
}

/** The HP and AC that a listed creature would have in the fight in view. */
export function useListedFigures(): (creature: CreatureSummary) => ListedFigures {
  const view = useFightView();
  const { figuresInView } = usePanels();
  return (creature) => {
    const { maxHp, ac, at: where } = figuresInView?.(view, creature) ?? { ...creature, at: '' };
    const at = where && ` at ${where}`;
    const line = [creature.rank, `${maxHp} HP`, `AC ${ac}${at}`].filter(Boolean).join(' · ');
    return { maxHp, ac, at, line };
  };
}
