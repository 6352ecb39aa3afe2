import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { Progress } from '@/lib/client/import/messages';
import { formatNumber } from '@/lib/engine/words';

/** Reading the files is the first half, and working out what they become is the second. */
function percentOf({ step, done, of }: Progress): number {
  return Math.round(50 * (done / of + Number(step === 'planning')));
}

function countOf({ step, done, of }: Progress): string {
  return of > 1
    ? `${step === 'reading' ? 'File ' : ''}${formatNumber(done + 1)} of ${formatNumber(of)}`
    : '';
}

interface ReadingProgressProps {
  progress?: Progress;
  onCancel: () => void;
}

export function ReadingProgress({ progress, onCancel }: ReadingProgressProps): ReactElement {
  const percent = progress ? percentOf(progress) : 0;
  const doing = progress?.step === 'planning' ? 'Working out what it becomes' : 'Reading';
  return (
    <div className="card flex max-w-2xl items-center gap-4">
      <div className="grid grow gap-1.5">
        <p className="text-soft flex justify-between gap-3">
          <span role="status">{doing}…</span>
          <span className="tabular-nums">{progress && countOf(progress)}</span>
        </p>
        <div
          role="progressbar"
          aria-label={doing}
          aria-valuenow={percent || undefined}
          className="bg-raised h-1.5 overflow-hidden rounded-full"
        >
          <div
            className={clsx('bg-amber h-full', percent === 0 && 'animate-pulse')}
            style={{ width: `${Math.max(percent, 6)}%` }}
          />
        </div>
      </div>
      <Button autoFocus onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}
