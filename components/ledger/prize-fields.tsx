'use client';

import { X } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { NumberInput } from '@/components/ui/number-input';
import { IconButton } from '@/components/ui/button';
import { Field, Input, Select } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { parseCoins, usualCoin } from '@/lib/engine/ledger/coins';
import type { PrizeDraft } from './prize-draft';
import { readItems, type ItemDraft } from './typed-items';
import { useAwardsXp } from './use-awards-xp';

interface CoinFieldProps {
  label?: string;
  hint?: string;
  value: string;
  autoFocus?: boolean;
  onChange(value: string): void;
}

export function CoinField(props: CoinFieldProps): ReactElement {
  const { label = 'Coin', hint, value, autoFocus, onChange } = props;
  const { coins } = useCampaign().rules;
  return (
    <Field label={label} hint={hint}>
      <Input
        value={value}
        autoFocus={autoFocus}
        placeholder={`0 ${usualCoin(coins).code}`}
        aria-invalid={parseCoins(value, coins) === null}
        onFocus={(event) => event.target.select()}
        onChange={(event) => onChange(event.target.value)}
        className="tabular-nums"
      />
    </Field>
  );
}

interface ItemFieldsProps {
  label?: string;
  items: ItemDraft[];
  onChange(items: ItemDraft[]): void;
}

/** There is always one blank row to type the next item into. */
function ItemFields({ label = 'Items', items, onChange }: ItemFieldsProps): ReactElement {
  const { coins, items: known } = useCampaign().rules;
  const listId = useId();
  const rows = items.at(-1)?.name === '' ? items : [...items, { name: '', count: 1 }];

  /** Counts and further items move to fields of their own, where the GM can see how they were read. */
  function spreadOut(row: ItemDraft, index: number, next: Element | null): void {
    const read = readItems(row, coins);
    // New rows would take a button from under a click. Saving reads the list all the same.
    if (read[0] === row || (read.length > 1 && !next?.matches('input'))) return;
    onChange(rows.toSpliced(index, 1, ...read));
  }

  function rename(row: ItemDraft, index: number, name: string): void {
    // One of the rule set's own names is never cut up.
    onChange(rows.with(index, { ...row, name, isSettled: known.includes(name) }));
  }

  return (
    <fieldset className="grid min-w-0 gap-1.5">
      <legend className="label mb-1">{label}</legend>
      {rows.map((row, index) => (
        <div key={index} className="flex items-center gap-1.5">
          <Input
            aria-label={`Item ${index + 1}`}
            placeholder={index === 0 ? (known[0] ?? 'Potion of healing') : 'Another item'}
            list={known.length > 0 ? listId : undefined}
            value={row.name}
            onChange={(event) => rename(row, index, event.target.value)}
            onBlur={({ relatedTarget }) => spreadOut(row, index, relatedTarget)}
            className="flex-1"
          />
          {(row.name !== '' || index < rows.length - 1) && (
            <>
              <span aria-hidden className="text-faint">
                ×
              </span>
              <NumberInput
                aria-label={`How many of item ${index + 1}`}
                value={row.count}
                onChange={(count) => onChange(rows.with(index, { ...row, count }))}
                className="w-14"
              />
              <IconButton
                icon={X}
                label={`Remove item ${index + 1}`}
                onClick={() => onChange(rows.toSpliced(index, 1))}
              />
            </>
          )}
        </div>
      ))}
      <datalist id={listId}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}

interface PrizeFieldsProps {
  draft: PrizeDraft;
  /** Off when there is one recipient, and so nothing to divide. */
  isShared?: boolean;
  offersXp?: boolean;
  offersGoods?: boolean;
  itemsLabel?: string;
  onChange(draft: PrizeDraft): void;
}

export function PrizeFields(props: PrizeFieldsProps): ReactElement {
  const {
    draft,
    isShared = true,
    offersXp = true,
    offersGoods = true,
    itemsLabel,
    onChange,
  } = props;
  const { splitsXp } = useCampaign().rules.economy;
  const showsXp = (useAwardsXp() || draft.xp !== null) && offersXp;
  return (
    <>
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        {showsXp && (
          <div className="flex items-end gap-1.5">
            <Field label="XP" className="flex-1">
              <NumberInput
                placeholder="0"
                value={draft.xp}
                onChange={(xp) => onChange({ ...draft, xp })}
                className="text-left!"
              />
            </Field>
            {isShared && splitsXp && (
              <Select
                aria-label="How the XP is shared"
                value={draft.xpMode}
                onChange={({ target }) =>
                  onChange({ ...draft, xpMode: target.value === 'split' ? 'split' : 'each' })
                }
              >
                <option value="each">each</option>
                <option value="split">to split</option>
              </Select>
            )}
          </div>
        )}
        {offersGoods && (
          <CoinField value={draft.coin} onChange={(coin) => onChange({ ...draft, coin })} />
        )}
      </div>
      {offersGoods && (
        <ItemFields
          label={itemsLabel}
          items={draft.items}
          onChange={(items) => onChange({ ...draft, items })}
        />
      )}
    </>
  );
}
