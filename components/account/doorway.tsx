import type { ReactElement, ReactNode } from 'react';
import { DieMark } from '@/components/ui/die-mark';

interface DoorwayProps {
  title: string;
  lead: ReactNode;
  footnote?: ReactNode;
  children?: ReactNode;
}

/** The frame of a page that stands outside any campaign: signing in, joining, a wrong address. */
export function Doorway({ title, lead, footnote, children }: DoorwayProps): ReactElement {
  return (
    <main className="from-amber/7 grid min-h-dvh place-items-center bg-radial-[at_50%_0%] to-transparent to-60% px-5 pt-8 pb-16">
      <div className="grid w-full max-w-[22.5rem] gap-6">
        <header className="grid justify-items-center gap-2 text-center">
          <DieMark className="mb-2 size-14" />
          <h1 className="title">{title}</h1>
          <p className="text-soft text-balance">{lead}</p>
        </header>
        {children}
        {footnote && <div className="text-faint text-center text-[13px]">{footnote}</div>}
      </div>
    </main>
  );
}
