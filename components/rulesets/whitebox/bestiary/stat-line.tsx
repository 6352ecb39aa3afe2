import type { ReactElement, ReactNode } from 'react';

/** A creature's figures in one row, or in two where it is narrow. */
export function StatLine({ figures }: { figures: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="grid grid-cols-4 gap-y-2 border-b py-2.5 text-center tabular-nums @lg:flex">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="min-w-0 grow @lg:not-first:border-l">
          <dt className="label">{label}</dt>
          <dd className="text-base font-semibold @lg:text-lg">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid break-inside-avoid grid-cols-1 items-baseline gap-x-3 gap-y-0.5 pt-2.5 @sm:grid-cols-[5.5rem_minmax(0,1fr)]">
      <h3 className="label">{title}</h3>
      <div className="grid grid-cols-1 gap-1 wrap-anywhere">{children}</div>
    </div>
  );
}
