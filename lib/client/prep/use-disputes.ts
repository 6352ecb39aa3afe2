import { changed } from '@/lib/prep/change';
import { fieldOf } from '@/lib/prep/merging/merge-change';
import type { Dispute } from './outbox';
import { usePrepActions } from './use-prep-actions';
import { usePrepStore, usePrepView } from './use-prep-store';

interface Disputes {
  disputes: readonly Dispute[];
  settle(dispute: Dispute, winner: 'mine' | 'theirs'): void;
}

/** The fields that two tabs changed at once, which wait for the GM to choose. */
export function useDisputes(): Disputes {
  const store = usePrepStore();
  const { edit, save } = usePrepActions();
  const disputes = usePrepView((view) => view.disputes);

  function keepMine({ mine, fields, against }: Dispute): boolean {
    const label = 'keeping this tab’s version';
    const current = store.view.records.get(mine.id);
    const values = Object.fromEntries(fields.map((field) => [field, fieldOf(mine, field)]));
    return current ? edit(label, [changed(against ?? current, values)]) : save(mine, label);
  }

  return {
    disputes,
    settle(dispute, winner) {
      if (winner === 'theirs' || keepMine(dispute)) store.dropDispute(dispute);
    },
  };
}
