import { useCallback } from 'react';
import { rememberEdit } from '@/lib/client/edit-history';
import { notify } from '@/lib/client/notices';
import { useSettings } from '@/lib/client/use-settings';
import { counted } from '@/lib/engine/words';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import {
  realEdits,
  reverseOf,
  unlessChanged,
  type FigureEdits,
} from '@/lib/rulesets/oddwater/grid/changes';
import { figuresOf } from '@/lib/rulesets/oddwater/settings';

/** `label` is what Undo will say that it takes back. */
export type EditFigures = (edits: FigureEdits, label: string) => void;

export function useFigures(): { figures: Figures; isSaving: boolean; edit: EditFigures } {
  const { settings, isSaving, latest, change } = useSettings();

  const edit = useCallback<EditFigures>(
    (wanted, label) => {
      const current = (): Figures => figuresOf(latest().rules);
      const edits = realEdits(wanted, current());
      if (Object.keys(edits).length === 0) return;
      const reverse = reverseOf(edits, current());

      function replay(next: FigureEdits, expected: FigureEdits): void {
        const figures = unlessChanged(next, expected, current());
        const passed = Object.keys(next).length - Object.keys(figures).length;
        if (passed > 0) notify(`Left alone: ${counted(passed, 'figure')} changed elsewhere since.`);
        change({ rules: { figures } });
      }

      change({ rules: { figures: edits } });
      rememberEdit({
        label,
        undo: () => replay(reverse, edits),
        redo: () => replay(edits, reverse),
      });
    },
    [latest, change],
  );

  return { figures: figuresOf(settings.rules), isSaving, edit };
}
