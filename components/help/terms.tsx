import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

export type Term = readonly [term: string, meaning: ReactNode];

interface TermsProps {
  terms: readonly Term[];
  areShort?: boolean;
}

export function Terms({ terms, areShort }: TermsProps): ReactElement {
  return (
    <dl>
      {terms.map(([term, meaning]) => (
        <div key={term} className="flex gap-3 border-b py-1 last:border-0">
          <dt className={clsx('text-amber shrink-0 font-semibold', areShort ? 'w-24' : 'w-36')}>
            {term}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
