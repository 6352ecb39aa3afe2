'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Receipt } from '@/lib/engine/history';
import { byHolder, signedAmount } from './receipt-words';

/** Who got what, and each step that led there. */
export function ReceiptView({
  receipt,
}: {
  receipt: Pick<Receipt, 'lines' | 'working'>;
}): ReactElement {
  const { coins } = useCampaign().rules;
  return (
    <div className="grid gap-2 tabular-nums">
      <dl>
        {byHolder(receipt.lines).map(({ holder, name, lines }) => (
          <div key={holder} className="flex justify-between gap-4 border-b py-1 last:border-0">
            <dt className="max-w-1/2 shrink-0 wrap-anywhere">{name}</dt>
            <dd className="flex min-w-0 flex-wrap justify-end gap-x-3 text-right wrap-anywhere">
              {lines.map((line, index) => (
                <b key={index} className={clsx(line.amount < 0 && 'text-red')}>
                  {signedAmount(line, coins)}
                </b>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {receipt.working.length > 0 && (
        <ol aria-label="The working" className="text-soft border-l-2 pl-3 text-[13px]">
          {receipt.working.map((step, index) => (
            <li key={index} className="wrap-anywhere">
              {step}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
