import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useStore, type Store } from '@/lib/client/store';
import { counted } from '@/lib/engine/words';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { cellName, type Cell } from '@/lib/rulesets/oddwater/grid/sheet';
import type { Drafts } from './use-cell-actions';

interface GridFootProps {
  focused: Store<Cell | undefined>;
  figures: Figures;
  drafts: Drafts;
  isSaving: boolean;
}

/** Says whose the figure in hand is, and what it does. */
export function GridFoot({ focused, figures, drafts, isSaving }: GridFootProps): ReactElement {
  const cell = useStore(focused);
  const isYours = cell !== undefined && cell.path in figures;
  const refused = Object.values(drafts).filter(Boolean).length;
  const atRest = refused > 0 ? `${counted(refused, 'figure')} not saved` : 'Figures saved';
  return (
    <div className="text-soft flex min-h-10 items-center gap-3 border-t py-1 text-[13px] print:hidden">
      <p className="min-w-0 grow">
        {cell ? (
          <>
            <b className="text-ink">{cellName(cell)}</b>{' '}
            <Chip tone={isYours ? 'amber' : 'plain'}>{isYours ? 'yours' : 'ours'}</Chip> {cell.hint}{' '}
            {isYours && 'Delete goes back to ours.'}
          </>
        ) : (
          'Click a figure and type over it, or paste rows anywhere on this page. Tab, Enter and the arrows move on, and Escape leaves.'
        )}
      </p>
      <p role="status" className="text-faint shrink-0">
        {isSaving ? 'Saving figures…' : atRest}
      </p>
    </div>
  );
}
