import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { counted } from '@/lib/engine/words';
import { cellName, type Cell } from '@/lib/rulesets/oddwater/grid/sheet';

interface GridFootProps {
  /** The cell that has the focus. */
  cell: Cell | undefined;
  isYours: boolean;
  isSaving: boolean;
  /** How many cells hold something that was refused. */
  refused: number;
}

/** Says whose the figure in hand is, and what it does. */
export function GridFoot({ cell, isYours, isSaving, refused }: GridFootProps): ReactElement {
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
