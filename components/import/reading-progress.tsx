import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { Progress } from '@/lib/client/import/messages';
import { formatNumber } from '@/lib/engine/words';
import { ProgressBar } from './progress-bar';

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
        <ProgressBar label={doing} percent={percent} />
      </div>
      <Button autoFocus onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}
