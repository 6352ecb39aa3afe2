'use client';

import { useState, type ReactElement } from 'react';
import { NumberInput } from '@/components/ui/number-input';
import { Field } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import type { Command } from '@/lib/engine/commands';
import { balanceOf, holderName } from '@/lib/engine/ledger/holdings';
import { formatNumber } from '@/lib/engine/words';
import { EntryDialog } from '../entry-dialog';
import { HolderField, someoneBut } from '../holder-fields';
import { readCoin, type Reading } from '../prize-draft';
import { CoinField } from '../prize-fields';
import type { DeedProps } from './deed';

const VERBS = { give: 'Give', sell: 'Sell', use: 'Use up', lose: 'Lose' };

interface ItemEntryProps extends DeedProps {
  kind: keyof typeof VERBS;
  holder: string;
  item: string;
}

/** What becomes of an item that someone holds. */
export function ItemEntry(props: ItemEntryProps): ReactElement {
  const { kind, holder, item, sessionId, onClose } = props;
  const table = useTable();
  const { state, rules } = table;
  const [count, setCount] = useState<number | null>(1);
  const [to, setTo] = useState(() => someoneBut(state.party, holder));
  const [price, setPrice] = useState('');
  const held = balanceOf(state.party, holder, 'item', item);

  function entry(): Reading<Command> | null {
    if (count === null || !(count >= 1)) return { problem: 'Say how many, from 1 up.' };
    const items = [{ name: item, count }];
    if (kind === 'give')
      return { value: { type: 'ledger.give', from: holder, to, items, sessionId } };
    if (kind !== 'sell') {
      const reason = kind === 'use' ? 'used' : 'lost';
      return { value: { type: 'ledger.lose', reason, holder, items, sessionId } };
    }
    if (price.trim() === '') return null;
    const { value, problem } = readCoin(price, rules.coins);
    if (problem !== undefined) return { problem };
    return { value: { type: 'ledger.sell', holder, item, count, price: value, sessionId } };
  }

  return (
    <EntryDialog
      title={`${VERBS[kind]} ${item}`}
      description={`${holderName(table, holder)} has ${formatNumber(held)}.`}
      entry={entry()}
      verb={VERBS[kind]}
      onClose={onClose}
    >
      <div className="grid grid-cols-[6rem_1fr] gap-3">
        <Field label="How many">
          <NumberInput value={count} onChange={setCount} />
        </Field>
        {kind === 'give' && <HolderField label="To" value={to} except={holder} onChange={setTo} />}
        {kind === 'sell' && (
          <CoinField label="Price for the lot" autoFocus value={price} onChange={setPrice} />
        )}
      </div>
    </EntryDialog>
  );
}
