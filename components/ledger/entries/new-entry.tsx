'use client';

import { BookOpen, Coins, Gift, Plus, TrendingDown } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { PURSE } from '@/lib/engine/state/party';
import type { Deed } from './deed';
import { DeedDialog } from './deed-dialog';

interface NewEntryProps {
  sessionId?: string;
  /** Whose entry it is, until the GM says otherwise. */
  holder?: string;
  tone?: ButtonTone;
}

export function NewEntry({ sessionId, holder = PURSE, tone }: NewEntryProps): ReactElement {
  const [deed, setDeed] = useState<Deed>();
  const trigger = (
    <Button tone={tone} icon={Plus}>
      New entry
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem icon={Gift} onSelect={() => setDeed({ kind: 'reward' })}>
          Reward
        </MenuItem>
        <MenuItem icon={Coins} onSelect={() => setDeed({ kind: 'spend', holder })}>
          Spending
        </MenuItem>
        <MenuItem icon={TrendingDown} onSelect={() => setDeed({ kind: 'lose', holder })}>
          Loss
        </MenuItem>
        <MenuItem icon={BookOpen} onSelect={() => setDeed({ kind: 'opening', holder })}>
          Opening balance
        </MenuItem>
      </Menu>
      {deed && <DeedDialog deed={deed} sessionId={sessionId} onClose={() => setDeed(undefined)} />}
    </>
  );
}
