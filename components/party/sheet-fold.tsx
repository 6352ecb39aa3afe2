import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface SheetFoldProps {
  title: string;
  /** What it holds, for a glance while it is shut. */
  gist: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A part of a hero's sheet that stays shut until it is wanted. */
export function SheetFold({ title, gist, startsOpen, children }: SheetFoldProps): ReactElement {
  return (
    <details open={startsOpen} className="group/fold border-t">
      <summary className="flex items-center gap-1.5 py-1.5 [&::-webkit-details-marker]:hidden">
        <ChevronRight
          aria-hidden
          size={14}
          className="text-faint shrink-0 group-open/fold:rotate-90"
        />
        <span className="shrink-0">{title}</span>
        <span className="text-faint ml-1 truncate text-[13px]">{gist}</span>
      </summary>
      <div className="pt-1 pb-3">{children}</div>
    </details>
  );
}
