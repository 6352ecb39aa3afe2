import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface StallProps {
  icon: LucideIcon;
  title: string;
  /** Stands at the right of the title. */
  aside?: ReactNode;
  children: ReactNode;
}

/** One counter in Town. */
export function Stall({ icon: Icon, title, aside, children }: StallProps): ReactElement {
  return (
    <section aria-label={title} className="card min-w-0">
      <header className="mb-1 flex flex-wrap items-center gap-x-2">
        <Icon aria-hidden size={16} className="text-amber" />
        <h2 className="font-title grow text-[17px] font-semibold">{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

interface WareProps {
  name: string;
  /** Chips and figures beside the name. */
  marks?: ReactNode;
  text: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

export function Ware({ name, marks, text, children }: WareProps): ReactElement {
  return (
    <li className="flex items-center gap-2 border-t py-1.5">
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-1.5">
          <b className="wrap-anywhere">{name}</b>
          {marks}
        </div>
        <p className="text-soft text-xs">{text}</p>
      </div>
      {children}
    </li>
  );
}
