'use client';

import { ChevronDown, Handshake, Moon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useOnePress } from '@/components/party/use-one-press';
import { Button, IconButton } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { notify } from '@/lib/client/notices';
import { useSend, useTable } from '@/lib/client/use-table';
import { plainText } from '@/lib/engine/events';
import { counted } from '@/lib/engine/words';
import { daysToHeal } from '@/lib/rulesets/whitebox/party/rest';
import { order } from '../use-whitebox';
import { HireDialog } from './hire-dialog';

export function PartyTools(): ReactElement {
  const send = useSend();
  const needed = daysToHeal(useTable());
  const [isHiring, setHiring] = useState(false);

  async function rest(days: number): Promise<void> {
    const result = await send(order({ type: 'party.rest', days }));
    const told = result.ok && result.entry.events[0];
    if (told) notify(plainText(told.text), 'done');
  }

  return (
    <>
      <span className="flex items-center print:hidden">
        <Button icon={Moon} title="Everyone regains 1 HP a day" {...useOnePress(() => rest(1))}>
          Rest a day
        </Button>
        <Menu trigger={<IconButton icon={ChevronDown} label="Rest for longer" />}>
          <MenuItem onSelect={() => rest(7)}>Rest a week</MenuItem>
          <MenuItem disabled={needed === 0} onSelect={() => rest(needed)}>
            Rest until all are healed{needed > 0 && `: ${counted(needed, 'day')}`}
          </MenuItem>
        </Menu>
      </span>
      <Button icon={Handshake} onClick={() => setHiring(true)}>
        Hire
      </Button>
      {isHiring && <HireDialog onClose={() => setHiring(false)} />}
    </>
  );
}
