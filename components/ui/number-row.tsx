import clsx from 'clsx';
import type { ReactElement } from 'react';

interface NumberRowProps {
  figures: Record<string, string | number>;
  className?: string;
}

/** The few figures that a GM looks down for. */
export function NumberRow({ figures, className }: NumberRowProps): ReactElement {
  return (
    <dl className={clsx('flex py-2 text-center tabular-nums', className)}>
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="grow not-first:border-l">
          <dt className="label">{label}</dt>
          <dd className="text-base font-semibold @md:text-xl">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
