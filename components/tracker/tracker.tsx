'use client';

import type { ReactElement } from 'react';
import { usePasteDialog } from '@/components/import/paste/use-paste-dialog';
import { usePanels } from '@/components/rulesets/use-panels';
import { useLateCode } from '@/lib/client/late-code';
import { useTable } from '@/lib/client/use-table';
import { activeFight } from '@/lib/engine/state/table-state';
import { BetweenFights } from './between-fights';
import { RunningFight } from './running-fight';

export function Tracker(): ReactElement {
  const fight = activeFight(useTable().state);
  // Fetched between fights too, so that the next one starts at once.
  useLateCode(usePanels().fightPanels);
  const { dialog } = usePasteDialog({ joinsFight: true });
  return (
    <>
      {fight ? <RunningFight key={fight.id} fight={fight} /> : <BetweenFights />}
      {dialog}
    </>
  );
}
