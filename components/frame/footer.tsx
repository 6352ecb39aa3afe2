'use client';

import type { ReactElement, ReactNode } from 'react';
import { CommandBar } from './command-bar';
import { Notices } from './notices';
import { PromptBar } from './prompt-bar';
import { RollCard } from './roll-card';
import { UndoButtons } from './undo-buttons';

interface FooterProps {
  /** Floats with the notices and the latest roll. */
  corner?: ReactNode;
  /** Above the rolls that wait. */
  alerts?: ReactNode;
  /** Between the command bar and undo. */
  tools?: ReactNode;
  /** The word at the far end, which says what becomes of the GM's work. */
  children: ReactNode;
}

/** What every table has at its foot: prompts, the command bar and undo. */
export function Footer({ corner, alerts, tools, children }: FooterProps): ReactElement {
  return (
    <footer className="relative print:hidden">
      <div className="pointer-events-none absolute right-5 bottom-full z-30 mb-16 grid w-[360px] max-w-[80%] gap-2 *:pointer-events-auto">
        <Notices />
        <RollCard />
        {corner}
      </div>
      {alerts}
      <PromptBar />
      <div className="flex h-12 items-center gap-2 border-t px-5 max-lg:gap-1 max-lg:px-3 max-lg:[&_kbd]:hidden">
        <CommandBar />
        {tools}
        <UndoButtons />
        {children}
      </div>
    </footer>
  );
}
