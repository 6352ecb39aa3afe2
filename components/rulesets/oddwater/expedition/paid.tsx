import type { ReactElement } from 'react';
import type { HistoryRow, Receipt } from '@/lib/engine/history';
import { Figures } from './line-frame';
import { receiptGist } from './words';

interface PaidProps {
  receipts: readonly HistoryRow<Receipt>[];
  /** The step of the working that is worth a glance, such as the die. */
  aside?: string;
}

/** What really changed hands, and whatever has since been taken back. */
export function Paid({ receipts, aside }: PaidProps): ReactElement | null {
  const gist = receiptGist({ lines: receipts.flatMap(({ body }) => body.lines) });
  if (!gist && !aside) return null;
  return (
    <Figures>
      <span className="text-ink font-medium">{gist}</span>
      {gist && aside && ' · '}
      {aside}
    </Figures>
  );
}
