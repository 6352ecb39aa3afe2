'use client';

import clsx from 'clsx';
import { Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { paceWords } from '@/lib/rulesets/whitebox/gear/burden';
import { useBurdens } from './use-burdens';

export function PartyPace({ isBrief }: { isBrief?: boolean }): ReactElement | null {
  const burdens = useBurdens();
  if (burdens.length === 0) return null;
  const isOverloaded = burdens.some((burden) => burden.isOverloaded);
  return (
    <p
      title={paceWords(burdens)}
      className={clsx('flex min-w-0 items-center gap-1.5 text-[13px]', isOverloaded && 'text-red')}
    >
      <Footprints aria-hidden size={14} className="text-soft shrink-0" />
      <span className={clsx(isBrief && 'truncate')}>{paceWords(burdens)}</span>
    </p>
  );
}
