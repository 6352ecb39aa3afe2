import clsx from 'clsx';
import type { ReactElement } from 'react';

interface ProgressBarProps {
  label: string;
  /** Left out for work that does not say how far it has come. */
  percent?: number;
}

/** A sliver shows from the start, so that the track never looks dead. */
const LEAST_SHOWN = 6;
/** A solid bar from end to end would say that the work is done. */
const STRIPES =
  'text-amber bg-[repeating-linear-gradient(120deg,currentColor_0_8px,transparent_8px_16px)]';

export function ProgressBar({ label, percent }: ProgressBarProps): ReactElement {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent || undefined}
      className="bg-raised h-1.5 overflow-hidden rounded-full"
    >
      <div
        className={clsx(
          'h-full',
          percent === undefined ? STRIPES : 'bg-amber',
          !percent && 'animate-pulse',
        )}
        style={{ width: `${Math.max(percent ?? 100, LEAST_SHOWN)}%` }}
      />
    </div>
  );
}
