import type { ReactElement, ReactNode } from 'react';

export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-1 content-start gap-1.5 wrap-anywhere">
      <h3 className="label">{title}</h3>
      {children}
    </div>
  );
}
