import { useMemo } from 'react';
import { deleted, reversed, type Change } from '@/lib/prep/change';
import { recordProblem } from '@/lib/prep/record-problem';
import { recordSchema, type PrepRecord } from '@/lib/prep/records';
import { rememberEdit } from '../edit-history';
import { notify } from '../notices';
import { useCampaign } from '../use-campaign';
import type { PrepStore } from './prep-store';
import { usePrepStore } from './use-prep-store';

/** Each returns false when it refuses, having told the GM why. A label reads on from "Undo". */
export interface PrepActions {
  /** Saves several changes together, as one edit for Ctrl+Z. */
  edit(label: string, changes: readonly Change[]): boolean;
  /** `base` is the record as the editor first saw it, so that changes made since are kept. */
  save(record: PrepRecord, label?: string, base?: PrepRecord): boolean;
  remove(record: PrepRecord): boolean;
  /** Wait for this before asking the server to use what was just edited. */
  whenSaved(): Promise<void>;
}

function nameOf(record: PrepRecord): string {
  return 'name' in record ? record.name : 'the page';
}

function actionsOn(store: PrepStore, isRehearsal: boolean): PrepActions {
  function edit(label: string, changes: readonly Change[]): boolean {
    const problem = isRehearsal
      ? 'Prep cannot be changed from a rehearsal.'
      : changes.map(({ after }) => after && recordProblem(after)).find(Boolean);
    if (problem) {
      notify(problem);
      return false;
    }
    const made = store.apply(
      changes.map((change) => ({
        ...change,
        after: change.after && recordSchema.parse(change.after),
      })),
    );
    if (made.length > 0) {
      rememberEdit({
        label,
        undo: () => void store.apply(made.map(reversed)),
        redo: () => void store.apply(made),
      });
    }
    return true;
  }

  return {
    edit,
    save(record, label, base) {
      const before = base ?? store.view.records.get(record.id) ?? null;
      const words = label ?? `${before ? 'editing' : 'adding'} ${nameOf(record)}`;
      return edit(words, [{ id: record.id, before, after: record }]);
    },
    remove: (record) => edit(`deleting ${nameOf(record)}`, [deleted(record)]),
    whenSaved: () => store.whenSaved(),
  };
}

export function usePrepActions(): PrepActions {
  const store = usePrepStore();
  const { isRehearsal } = useCampaign();
  return useMemo(() => actionsOn(store, isRehearsal), [store, isRehearsal]);
}
