import { usePrepActions, useRecords } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useCampaign } from '@/lib/client/use-campaign';
import { Refusal } from '@/lib/engine/refusal';
import { recordProblem, rulesProblem } from '@/lib/prep/record-problem';
import { findRecord } from '@/lib/prep/records';
import type { OwnCreature } from '@/lib/prep/records/creature';

interface CreatureSaving {
  creature: OwnCreature;
  /** Returns why the change was refused, or null once it is saved. */
  update(label: string, change: (creature: OwnCreature) => OwnCreature): string | null;
}

/** A new creature is saved by its first change, so looking at the editor leaves nothing behind. */
export function useCreatureSaving(start: OwnCreature, onAdded?: () => void): CreatureSaving {
  const { rules } = useCampaign();
  const store = usePrepStore();
  const { save } = usePrepActions();
  const creature = useRecords('creature')?.find(({ id }) => id === start.id) ?? start;

  function update(label: string, change: (creature: OwnCreature) => OwnCreature): string | null {
    // A field may save long after it was drawn, and must not take back what others saved since.
    const saved = findRecord(store.view.records, 'creature', start.id);
    try {
      const next = change(saved ?? start);
      const problem = recordProblem(next) ?? rulesProblem(next, rules);
      if (problem) return problem;
      if (save(next, saved && label) && !saved) onAdded?.();
      return null;
    } catch (fault) {
      if (fault instanceof Refusal) return fault.message;
      throw fault;
    }
  }

  return { creature, update };
}
