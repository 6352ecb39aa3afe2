import { useState } from 'react';
import { edits, redoEdit, undoEdit } from '@/lib/client/edit-history';
import { usePrepActions } from '@/lib/client/prep';
import { useStore } from '@/lib/client/store';
import { changed } from '@/lib/prep/change';
import type { Rosters } from '@/lib/prep/outlook';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';

/** Where the builder's changes go. A label reads on from "Undo". */
export interface RosterDesk {
  change(label: string, rosters: Rosters): void;
  undo?: { label: string; run(): void };
  redo?: { label: string; run(): void };
}

/** Each change is an edit like any other. Undo stops where the builder opened, as it hides the rest. */
export function useSavedDesk(fight: PlannedFight): RosterDesk {
  const { edit } = usePrepActions();
  const { done, undone } = useStore(edits);
  const [earlier] = useState(() => new Set([...done, ...undone]));
  const [last, next] = [done.at(-1), undone.at(-1)];
  return {
    change: (label, rosters) => void edit(label, [changed(fight, rosters)]),
    undo: last && !earlier.has(last) ? { label: last.label, run: undoEdit } : undefined,
    redo: next && !earlier.has(next) ? { label: next.label, run: redoEdit } : undefined,
  };
}

interface Step {
  label: string;
  before: Rosters;
  after: Rosters;
}

/** For a fight that is open in its editor, which saves all of it as one edit when it closes. */
export function useDraftDesk(
  { roster, waves }: Rosters,
  onChange: (rosters: Rosters) => void,
): RosterDesk {
  const [{ steps, taken }, setHistory] = useState({ steps: [] as Step[], taken: 0 });
  const [last, next] = [steps[taken - 1], steps[taken]];

  function move(by: number, rosters: Rosters): void {
    setHistory({ steps, taken: taken + by });
    onChange(rosters);
  }

  return {
    change(label, after) {
      const step = { label, before: { roster, waves }, after };
      setHistory({ steps: [...steps.slice(0, taken), step], taken: taken + 1 });
      onChange(after);
    },
    undo: last && { label: last.label, run: () => move(-1, last.before) },
    redo: next && { label: next.label, run: () => move(1, next.after) },
  };
}
