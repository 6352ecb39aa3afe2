import type { ReactElement, ReactNode } from 'react';

interface PartProps {
  title: string;
  /** Stands at the right of the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Part({ title, aside, children }: PartProps): ReactElement {
  return (
    <section aria-label={title}>
      <div className="mb-1 flex min-h-7 items-center justify-between gap-3">
        <h2 className="label">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
