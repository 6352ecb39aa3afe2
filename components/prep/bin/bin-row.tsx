'use client';

import { useState, useTransition, type ReactElement } from 'react';
import { dateOf, timeOf } from '@/components/ledger/when';
import { Button } from '@/components/ui/button';
import { useRecordsWith } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import type { BinEntry } from '@/lib/prep/recovery/bin';
import { KIND_NAMES, titleOf } from '@/lib/prep/record-words';

interface BinRowProps {
  entry: BinEntry;
  restore(entry: BinEntry, name: string): Promise<void>;
  erase(entry: BinEntry): Promise<void>;
}

export function BinRow({ entry, restore, erase }: BinRowProps): ReactElement | null {
  const [first, ...others] = entry.records;
  const records = useRecordsWith(first?.kind === 'recap' ? [first.sessionId] : []);
  // Nothing can undo this, so it alone takes a second press.
  const [isArmed, setArmed] = useState(false);
  const [isBusy, start] = useTransition();
  if (!first) return null;
  const name = titleOf(first, records);
  return (
    <li className="flex items-center gap-3 border-b py-2 last:border-0">
      <span className="label w-20 shrink-0">{KIND_NAMES[first.kind]}</span>
      <p className="min-w-0 grow wrap-anywhere">
        <b>{name}</b>
        {others.length > 0 && (
          <span className="text-soft"> with {counted(others.length, 'part')}</span>
        )}
      </p>
      <span className="text-soft shrink-0 text-[13px] tabular-nums">
        {dateOf(entry.deletedAt)}, {timeOf(entry.deletedAt)}
      </span>
      <Button
        aria-label={`Restore ${name}`}
        disabled={isBusy}
        onClick={() => start(() => restore(entry, name))}
      >
        Restore
      </Button>
      <Button
        tone={isArmed ? 'danger' : 'quiet'}
        className="w-36 justify-center"
        disabled={isBusy}
        onBlur={() => setArmed(false)}
        onClick={({ detail }) =>
          isArmed && detail < 2 ? start(() => erase(entry)) : setArmed(true)
        }
      >
        {isArmed ? 'Yes, for good' : 'Delete for good'}
      </Button>
    </li>
  );
}
