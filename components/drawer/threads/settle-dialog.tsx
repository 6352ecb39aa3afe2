'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { EntryDialog } from '@/components/ledger/entry-dialog';
import { HolderField } from '@/components/ledger/holder-fields';
import { Button } from '@/components/ui/button';
import { useRecord } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { balanceOf, holderName } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import { settling } from '../open-drawer';
import { useStorySend } from '../use-story';

function close(): void {
  settling.set(null);
}

export function SettleDialog({ threadId }: { threadId: string }): ReactNode {
  const table = useTable();
  const { state, rules } = table;
  const thread = useRecord('thread', threadId);
  const sessionId = useTonight()?.id;
  const send = useStorySend();
  const store = usePrepStore();
  const [holder, setHolder] = useState(PURSE);
  // The server pays the amount that it has, which may have been typed a moment ago.
  const [isSaved, setSaved] = useState(store.view.saveState !== 'saving');
  useEffect(() => void store.whenSaved().then(() => setSaved(true)), [store]);
  if (!thread || !isSaved) return null;

  function waive(): void {
    void send({ type: 'thread.settle', threadId, holder: null });
    close();
  }

  const pays = thread.owedBy === 'party';
  const held = formatCoins(balanceOf(state.party, holder, 'coin'), rules.coins);
  return (
    <EntryDialog
      title={`Settle “${thread.name}”`}
      description={`${holderName(table, holder)} has ${held}.`}
      entry={{ value: { type: 'thread.settle', threadId, holder, sessionId } }}
      verb={`${pays ? 'Pay' : 'Collect'} ${formatCoins(thread.amount, rules.coins)}`}
      isReady
      aside={<Button onClick={waive}>Settle without coin</Button>}
      onClose={close}
    >
      {rules.economy.heroesHoldGoods && (
        <HolderField label={pays ? 'Paid by' : 'Paid to'} value={holder} onChange={setHolder} />
      )}
    </EntryDialog>
  );
}
