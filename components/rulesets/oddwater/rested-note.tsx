'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useSend, useTable } from '@/lib/client/use-table';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { order } from './use-oddwater';

/** Outside the atlas, a lodging gives nothing until Rested is started, which is easily forgotten. */
export function RestedNote(): ReactElement | null {
  const { isLodged, isRested } = companyOf(useTable());
  const send = useSend();
  if (isRested) return <p className="text-green col-span-full text-[13px]">Rested: +10% XP</p>;
  if (!isLodged) return null;
  return (
    <p className="col-span-full flex items-center gap-3 text-[13px]">
      <span className="text-amber grow">
        A night’s Rested waits for the next expedition, and adds nothing yet.
      </span>
      <Button onClick={() => void send(order({ type: 'startRested' }))}>Use Rested now</Button>
    </p>
  );
}
