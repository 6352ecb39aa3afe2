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
      className="bg-amber/8 flex items-center gap-2 rounded-lg py-1.5 pr-1.5 pl-2.5"
    >
      <Coins aria-hidden size={14} className="text-amber shrink-0" />
      <p className="min-w-0 grow text-[13px] leading-tight">
        <b className="tabular-nums">{coinWords(worth)}</b>{' '}
        <span className="whitespace-nowrap">not yet home</span>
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
