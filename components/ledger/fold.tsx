'use client';

import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

/** Quiet until wanted: what it holds is not even loaded until it is opened. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="label hover:text-ink flex min-h-6 w-fit items-center gap-1 [&::-webkit-details-marker]:hidden">
        <ChevronRight aria-hidden size={14} className={isOpen ? 'rotate-90' : undefined} />
        {title}
      </summary>
      {isOpen && <div className="mt-2">{children}</div>}
    </details>
  );
}
