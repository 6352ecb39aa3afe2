'use client';

import clsx from 'clsx';
import { Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { paceWords } from '@/lib/rulesets/whitebox/gear/burden';
import { useBurdens } from './use-burdens';

export function PartyPace(): ReactElement | null {
  const burdens = useBurdens();
  if (burdens.length === 0) return null;
  const isOverloaded = burdens.some((burden) => burden.isOverloaded);
  return (
    <p className={clsx('flex items-center gap-1.5 text-[13px]', isOverloaded && 'text-red')}>
      <Footprints aria-hidden size={14} className="text-soft shrink-0" />
      {paceWords(burdens)}
    </p>
  );
}
