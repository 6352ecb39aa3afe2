import type { ReactElement, ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** At the right of its title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactElement {
  return (
    <section aria-label={title} className="grid grid-cols-1 content-start gap-1.5">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="label shrink-0">{title}</h2>
        {aside && <p className="text-soft min-w-0 text-right text-[13px]">{aside}</p>}
      </div>
      {children}
    </section>
  );
}
