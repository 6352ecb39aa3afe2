import { useMemo, useState } from 'react';
import { readCell } from '@/lib/rulesets/oddwater/grid/read-cell';
import { cellName, type Cell } from '@/lib/rulesets/oddwater/grid/sheet';
import type { EditFigures } from './use-figures';

/** What was typed in a cell and could not be saved. */
export interface Draft {
  text: string;
  problem: string;
}

export type Drafts = Record<string, Draft | undefined>;

export interface CellActions {
  /** False when the text is refused. It is then kept as the cell's draft. */
  save(cell: Cell, text: string): boolean;
  backToOurs(cell: Cell): void;
  discard(cell: Cell): void;
}

/** The page holds the drafts, so that they outlast a search or a look at another section. */
export function useCellActions(edit: EditFigures): { drafts: Drafts; actions: CellActions } {
  const [drafts, setDrafts] = useState<Drafts>({});

  const actions = useMemo(() => {
    function setDraft({ path }: Cell, draft?: Draft): void {
      setDrafts((old) => (old[path] === draft ? old : { ...old, [path]: draft }));
    }

    function backToOurs(cell: Cell): void {
      setDraft(cell);
      edit({ [cell.path]: null }, `going back to ours for ${cellName(cell)}`);
    }

    function save(cell: Cell, text: string): boolean {
      const reading = text.trim() === '' ? { figures: {} } : readCell(cell, text);
      if ('problem' in reading) {
        setDraft(cell, { text, problem: reading.problem });
        return false;
      }
      setDraft(cell);
      if (cell.path in reading.figures) edit(reading.figures, `changing ${cellName(cell)}`);
      else backToOurs(cell);
      return true;
    }

    return { save, backToOurs, discard: (cell: Cell) => setDraft(cell) };
  }, [edit]);

  return { drafts, actions };
}
