'use client';

import type { ReactElement } from 'react';
import { usePasteDialog } from '@/components/import/paste/use-paste-dialog';
import { useTable } from '@/lib/client/use-table';
import { activeFight } from '@/lib/engine/state/table-state';
import { BetweenFights } from './between-fights';
import { RunningFight } from './running-fight';

export function Tracker(): ReactElement {
  const fight = activeFight(useTable().state);
  const { dialog } = usePasteDialog({ joinsFight: true });
  return (
    <>
      {fight ? <RunningFight key={fight.id} fight={fight} /> : <BetweenFights />}
      {dialog}
    </>
  );
}
