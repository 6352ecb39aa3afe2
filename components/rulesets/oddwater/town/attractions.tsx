'use client';

import { Dices, Droplets, Medal, Swords, type LucideIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import { formatNumber } from '@/lib/engine/words';
import { accountOf } from '@/lib/rulesets/oddwater/company';
import { AccountDialog, type Account } from './account-dialog';
import { Stall } from './stall';
import { WishDialog } from './wish-dialog';

const ACCOUNTS: { account: Account; icon: LucideIcon; text: string; verb: string }[] = [
  {
    account: 'Moonbones',
    icon: Dices,
    text: 'Played at the table. Its account is its own, and never becomes adventure XP.',
    verb: 'Record a game',
  },
  {
    account: 'Arena',
    icon: Swords,
    text: 'Fought at the table. Its account is its own, and never becomes adventure XP.',
    verb: 'Record a bout',
  },
  {
    account: 'Reputation',
    icon: Medal,
    text: 'The Company’s name in Oddwater. A challenge can ask for it.',
    verb: 'Change by hand',
  },
];

export function Attractions(): ReactElement {
  const table = useTable();
  const [chosen, setChosen] = useState<Account | 'well'>();
  const close = (): void => setChosen(undefined);
  return (
    <div className="grid grid-cols-1 gap-3 @2xl:grid-cols-2">
      {ACCOUNTS.map(({ account, icon, text, verb }) => (
        <Stall key={account} icon={icon} title={account}>
          <p className="text-soft text-[13px]">{text}</p>
          <div className="mt-2 flex items-center justify-between gap-2">
            <p className="font-title text-2xl font-semibold">
              {formatNumber(accountOf(table, account))}
            </p>
            <Button onClick={() => setChosen(account)}>{verb}</Button>
          </div>
        </Stall>
      ))}
      <Stall icon={Droplets} title="The Wishing Well">
        <p className="text-soft text-[13px]">
          Gold goes in. Whatever XP comes out joins each hero’s balance as you type it.
        </p>
        <div className="mt-2 flex min-h-8 items-center justify-end">
          <Button onClick={() => setChosen('well')}>Record a wish</Button>
        </div>
      </Stall>
      {chosen === 'well' && <WishDialog onClose={close} />}
      {chosen && chosen !== 'well' && <AccountDialog account={chosen} onClose={close} />}
    </div>
  );
}
