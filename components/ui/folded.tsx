import { ChevronRight } from 'lucide-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';

interface FoldedProps {
  title: string;
  /** What it holds, for a glance while it is shut. */
  gist: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** It may open below the foot of a laptop's screen, or behind a dialog's buttons. */
function showWhole({ currentTarget: summary }: MouseEvent): void {
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: 'nearest' }));
}

/** A part of a form that stays shut until it is wanted. */
export function Folded({ title, gist, startsOpen, children }: FoldedProps): ReactElement {
  return (
    <details aria-label={title} open={startsOpen} className="group/fold scroll-mb-20 border-t">
      <summary
        onClick={showWhole}
        className="flex items-center gap-1.5 py-1.5 [&::-webkit-details-marker]:hidden"
      >
        <ChevronRight
          aria-hidden
          size={14}
          className="text-faint shrink-0 group-open/fold:rotate-90"
        />
        <span className="shrink-0">{title}</span>
        <span className="text-soft ml-1 min-w-0 truncate text-[13px]">{gist}</span>
      </summary>
      <div className="grid grid-cols-1 gap-3 pt-1 pb-3">{children}</div>
    </details>
  );
}
