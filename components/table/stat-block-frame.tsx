import type { ReactElement, ReactNode } from 'react';

interface StatBlockFrameProps {
  name: string;
  /** The line under the name. */
  kind: ReactNode;
  children: ReactNode;
}

/** What every rule set's stat block begins with. */
export function StatBlockFrame({ name, kind, children }: StatBlockFrameProps): ReactElement {
  return (
    // A container has no width of its own, and would collapse in a card that hugs its contents.
    <article aria-label={name} className="@container min-w-0 [contain-intrinsic-inline-size:24rem]">
      <header className="border-amber/60 border-b-2 pb-2.5">
        <h2 className="font-title text-[22px] leading-tight font-semibold wrap-anywhere @lg:text-[26px]">
          {name}
        </h2>
        <p className="text-soft">{kind}</p>
      </header>
      {children}
    </article>
  );
}
