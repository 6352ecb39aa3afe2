import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { HelpButton } from '@/components/help/help-button';
import { DieMark } from '@/components/ui/die-mark';

interface HomeFrameProps {
  /** The link at the top right. */
  corner: ReactNode;
  children: ReactNode;
}

/** The frame of the GM's pages that belong to no one campaign. */
export function HomeFrame({ corner, children }: HomeFrameProps): ReactElement {
  return (
    <>
      <header className="bg-rail border-b">
        <nav className="mx-auto flex h-14 max-w-5xl items-center justify-between gap-4 px-7">
          <Link href="/" className="font-title flex items-center gap-2.5 text-lg font-semibold">
            <DieMark className="size-6" />
            Tablewright
          </Link>
          <div className="flex min-w-0 items-center gap-1">
            {corner}
            <HelpButton />
          </div>
        </nav>
      </header>
      <main className="mx-auto max-w-5xl px-7 py-10">{children}</main>
    </>
  );
}
