'use client';

import { Coins } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import { coinWords } from '@/lib/rulesets/whitebox/rewards/coins';
import { notYetHome, worthOfAll } from '@/lib/rulesets/whitebox/rewards/haul';
import { stateOf } from '@/lib/rulesets/whitebox/state';
import { HomecomingDialog } from './homecoming-dialog';

function Waiting({ worth }: { worth: number }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div
      role="group"
      aria-label="The haul"
      className="bg-amber/8 flex flex-wrap items-center gap-x-2 gap-y-1 rounded-lg py-1 pr-1 pl-2.5"
    >
      <Coins aria-hidden size={14} className="text-amber shrink-0" />
      <p className="grow text-[13px]">
        <b className="tabular-nums">{coinWords(worth)}</b> not yet home
      </p>
      <Button onClick={() => setOpen(true)}>Bring it home</Button>
      {isOpen && <HomecomingDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Treasure whose XP is still to be earned. */
export function PartyHaul(): ReactElement | null {
  const worth = worthOfAll(notYetHome(stateOf(useTable()).haul));
  return worth > 0 ? <Waiting worth={worth} /> : null;
}
