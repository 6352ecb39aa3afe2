import type { ReactElement, ReactNode } from 'react';

interface PageProps {
  title: ReactNode;
  /** Chips and buttons at the right of the title. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Page({ title, tools, children }: PageProps): ReactElement {
  return (
    <div className="@container px-7 py-[22px] print:p-0">
      <header className="mb-[18px] flex flex-wrap items-center gap-2.5">
        <h1 className="title min-w-48 flex-1 wrap-anywhere">{title}</h1>
        {/* On a tablet they go under the title together, and leave no button alone on a line. */}
        <div className="flex max-w-full flex-wrap items-center gap-2.5 empty:hidden">{tools}</div>
      </header>
      {children}
    </div>
  );
}

export function Loading({ what }: { what: string }): ReactElement {
  return (
    <p role="status" className="text-faint animate-pulse p-7">
      Opening {what}…
    </p>
  );
}
