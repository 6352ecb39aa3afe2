import type { ReactElement, ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Stands at the right of the heading. */
  tools?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, tools, children }: SectionProps): ReactElement {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-1.5">
      <div className="flex min-h-6 flex-wrap items-center gap-x-3">
        <h3 className="label grow">{title}</h3>
        {tools}
      </div>
      {children}
    </section>
  );
}
