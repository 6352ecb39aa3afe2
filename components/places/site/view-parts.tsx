import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

/** The row of a view's own controls, under the site's name. */
export function Toolbar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex min-h-10 shrink-0 flex-wrap items-center gap-x-2 gap-y-1 border-b px-5 py-1 print:hidden">
      {children}
    </div>
  );
}

interface ScrollingProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** The part of a view that scrolls, while the site's name and the views stay put. */
export function Scrolling({ label, className, children }: ScrollingProps): ReactElement {
  return (
    <section
      aria-label={label}
      className={clsx(
        '@container relative min-h-0 flex-1 overflow-auto px-7 pb-8 print:overflow-visible print:p-0',
        className,
      )}
    >
      {children}
    </section>
  );
}
