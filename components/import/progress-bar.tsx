import clsx from 'clsx';
import type { ReactElement } from 'react';

interface ProgressBarProps {
  label: string;
  /** Left out for work that does not say how far it has come. */
  percent?: number;
}

/** A sliver shows from the start, so that the track never looks dead. */
const LEAST_SHOWN = 6;

export function ProgressBar({ label, percent }: ProgressBarProps): ReactElement {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent || undefined}
      className="bg-raised h-1.5 overflow-hidden rounded-full"
    >
      <div
        className={clsx('bg-amber h-full', !percent && 'animate-pulse')}
        style={{ width: `${Math.max(percent ?? 100, LEAST_SHOWN)}%` }}
      />
    </div>
  );
}
