'use client';

import { ArrowRight, Info } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { useDesk } from '../desk';
import { hasMap } from '../key/has-map';
import { StillMap } from '../map/still-map';
import type { Step } from './steps';

interface StepHeadProps {
  title: string;
  next?: Step;
  children: ReactNode;
}

export function StepHead({ title, next, children }: StepHeadProps): ReactElement {
  const { openStep } = useDesk();
  return (
    <div>
      <div className="flex items-start justify-between gap-3">
        <h2 className="font-title min-w-0 text-xl font-semibold wrap-anywhere">{title}</h2>
        {next && (
          <Button tone="quiet" icon={ArrowRight} hotkey="]" onClick={() => openStep(next)}>
            Next: {next}
          </Button>
        )}
      </div>
      <p className="text-soft text-[13px]">{children}</p>
    </div>
  );
}

/** Advice, which stops nothing. */
export function Note({ children }: { children: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <p role="note" className="text-soft flex gap-1.5 text-[13px] wrap-anywhere">
      <Info aria-hidden size={14} className="text-amber mt-[3px] shrink-0" />
      <span>{children}</span>
    </p>
  );
}

/** A step's controls, with the level's map beside them where there is one and room for it. */
export function BesideMap({ children }: { children: ReactNode }): ReactElement {
  const { site, level } = useDesk();
  return (
    <div className="flex items-start gap-7">
      <div className="grid max-w-3xl min-w-0 flex-1 grid-cols-1 gap-4">{children}</div>
      {hasMap(site, level) && (
        <StillMap
          site={site}
          levelId={level.id}
          className="bg-rail sticky top-0 ml-auto hidden h-[min(21rem,55dvh)] w-[31%] shrink-0 rounded-[10px] border @4xl:block"
        />
      )}
    </div>
  );
}
