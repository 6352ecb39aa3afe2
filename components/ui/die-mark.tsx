import clsx from 'clsx';
import type { ReactElement } from 'react';

/** Tablewright's mark, a twenty-sided die. */
export function DieMark({ className }: { className: string }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 32 32"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.1}
      strokeLinejoin="round"
      className={clsx('text-amber shrink-0', className)}
    >
      <path d="M16 1.5 28.6 8.75v14.5L16 30.5 3.4 23.25V8.75z" />
      <path d="M16 8.5l7.2 12.4H8.8z" fill="currentColor" />
      <path d="M16 1.5v7M3.4 8.75 16 8.5l12.6.25-5.4 12.15 5.4 2.35M3.4 8.75 8.8 20.9l-5.4 2.35M8.8 20.9l7.2 9.6 7.2-9.6" />
    </svg>
  );
}
