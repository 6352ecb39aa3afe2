'use client';

import type { ReactElement } from 'react';
import { useSend, useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { describeAmount } from '@/lib/engine/ledger/holdings';
import { formatNumber } from '@/lib/engine/words';
import { weigh, weightWords, type Weighed } from '@/lib/rulesets/whitebox/gear/weight';
import { order } from '../../use-whitebox';
import { useCoinsPerWeight } from '../use-burdens';

interface PackProps {
  holder: string;
  onEdit(name: string): void;
}

function PackLine({
  line: { held, carried, weight },
  onEdit,
}: { line: Weighed } & Pick<PackProps, 'onEdit'>): ReactElement {
  const { coins } = useTable().rules;
  const send = useSend();
  const isCoin = held.kind === 'coin';
  const item = isCoin ? null : held.item;
  const atHome = held.amount - carried;
  return (
    <tr className="border-t">
      <th scope="row" className="py-1 text-left font-normal wrap-anywhere">
        {describeAmount(held, coins)}
        {atHome > 0 && carried > 0 && (
          <p className="text-soft text-xs">
            {isCoin ? formatCoins(atHome, coins) : formatNumber(atHome)} at home
          </p>
        )}
      </th>
      <td className="pl-2 text-right whitespace-nowrap">
        {item === null ? (
          weightWords(weight ?? 0)
        ) : (
          <button
            type="button"
            title={`Give ${item} a Weight and tags`}
            onClick={() => onEdit(item)}
            className="named hover:text-amber min-h-6 min-w-6 text-right"
          >
            {weight === null ? 'Weigh it' : weightWords(weight)}
          </button>
        )}
      </td>
      <td className="text-right">
        <input
          type="checkbox"
          aria-label={`${item ?? 'Coin'} is at home`}
          checked={carried === 0}
          onChange={({ target }) =>
            send(order({ type: 'party.stow', holder: held.holder, item, isAtHome: target.checked }))
          }
          className="accent-amber size-4 align-middle"
        />
      </td>
    </tr>
  );
}

/** What a hero or the purse holds, and what each thing weighs. */
export function Pack({ holder, onEdit }: PackProps): ReactElement {
  const lines = weigh(useTable(), holder, useCoinsPerWeight());
  if (lines.length === 0) return <p className="text-soft text-[13px]">They hold nothing yet.</p>;
  return (
    <table aria-label="What they hold" className="w-full text-[13px] tabular-nums">
      <thead>
        <tr className="*:pb-1">
          <th className="label text-left">Holds</th>
          <th className="label text-right">Weight</th>
          <th className="label pl-2 text-right whitespace-nowrap">At home</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <PackLine key={line.held.item} line={line} onEdit={onEdit} />
        ))}
      </tbody>
    </table>
  );
}
