import type { ReactElement, ReactNode } from 'react';

export function Shelf({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={name} className="mt-2.5 border-t pt-2">
      <h3 className="label">{name}</h3>
      {children}
    </section>
  );
}
