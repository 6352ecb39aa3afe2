'use client';

import { useState, type ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { balanceOf, holderName } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import { EntryDialog } from '../entry-dialog';
import { HolderField, RecipientFields, someoneBut } from '../holder-fields';
import { entryOf, NO_PRIZE, readPrize } from '../prize-draft';
import { CoinField } from '../prize-fields';
import { usualRecipients } from '../sharing-fields';
import type { DeedProps } from './deed';

export function GiveCoinEntry(props: DeedProps & { holder: string }): ReactElement {
  const { holder, sessionId, onClose } = props;
  const table = useTable();
  const { state, rules } = table;
  const [typed, setTyped] = useState('');
  const [to, setTo] = useState(() => someoneBut(state.party, holder));
  const held = formatCoins(balanceOf(state.party, holder, 'coin'), rules.coins);
  const entry = entryOf(readPrize({ ...NO_PRIZE, coin: typed }, rules.coins), ({ coin }) => ({
    type: 'ledger.give',
    from: holder,
    to,
    coin,
    sessionId,
  }));

  return (
    <EntryDialog
      title="Give coin"
      description={`${holderName(table, holder)} has ${held}.`}
      entry={entry}
      verb="Give"
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <CoinField value={typed} onChange={setTyped} />
        <HolderField label="To" value={to} except={holder} onChange={setTo} />
      </div>
    </EntryDialog>
  );
}

export function SplitEntry({ sessionId, onClose }: DeedProps): ReactElement {
  const { state, rules } = useTable();
  const held = formatCoins(balanceOf(state.party, PURSE, 'coin'), rules.coins);
  const [typed, setTyped] = useState(held);
  const [heroIds, setHeroIds] = useState(() => usualRecipients(state, sessionId));
  const entry = entryOf(readPrize({ ...NO_PRIZE, coin: typed }, rules.coins), ({ coin }) => ({
    type: 'ledger.split',
    coin,
    heroIds,
    sessionId,
  }));

  return (
    <EntryDialog
      title="Split the purse"
      description={`It holds ${held}. What will not divide stays in it.`}
      entry={entry}
      verb="Split"
      onClose={onClose}
    >
      <CoinField value={typed} onChange={setTyped} />
      <RecipientFields heroIds={heroIds} onChange={setHeroIds} />
    </EntryDialog>
  );
}
