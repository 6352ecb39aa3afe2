import type { ReactElement, ReactNode } from 'react';

/** A titled part of an NPC's page. */
export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2">
      <h2 className="label border-b pb-1">{title}</h2>
      {children}
    </section>
  );
}
