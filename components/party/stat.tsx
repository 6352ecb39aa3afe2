import type { ReactElement, ReactNode } from 'react';

interface StatProps {
  name: string;
  className?: string;
  children: ReactNode;
}

/** One of a hero's numbers, in a description list. */
export function Stat({ name, className, children }: StatProps): ReactElement {
  return (
    <div className={className}>
      <dt className="label">{name}</dt>
      <dd className="text-[15px]">{children}</dd>
    </div>
  );
}
