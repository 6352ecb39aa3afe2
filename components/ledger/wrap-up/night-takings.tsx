'use client';

import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useLedgerEntries, useLedgerTotals } from '@/lib/client/use-ledger';
import { useTable } from '@/lib/client/use-table';
import type { ReceiptLine } from '@/lib/engine/history';
import { readyToLevel } from '@/lib/engine/party/level-cap';
import { totalsWithout } from '@/lib/formats/ledger/totals';
import { Advancement } from '../advancement';
import { EntryRow } from '../book/entry-row';
import { Paged, Pending } from '../book/paged';
import { NewEntry } from '../entries/new-entry';
import { ReceiptView } from '../receipt-view';
import { useAwardsXp } from '../use-awards-xp';
import { Part } from './part';

function ReadyToLevel(): ReactElement | null {
  const table = useTable();
  const { levelCap } = useCampaign().settings;
  const ready = readyToLevel(table, levelCap);
  if (!useAwardsXp() || ready.length === 0) return null;
  return (
    <ul className="mt-2 flex flex-wrap gap-x-4 gap-y-1">
      {ready.map((hero) => (
        <li key={hero.id} className="wrap-anywhere">
          {hero.name} <Advancement hero={hero} />
        </li>
      ))}
    </ul>
  );
}

function Totals({ lines }: { lines: ReceiptLine[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <div className="card py-1.5">
      <ReceiptView receipt={{ lines, working: [] }} />
    </div>
  );
}

/** Spending stands apart, or a hero who bought a level would look underpaid. */
export function NightTotals({ sessionId }: { sessionId: string }): ReactElement {
  const all = useLedgerTotals({ sessionId });
  const spending = useLedgerTotals({ sessionId, reason: 'spent' });
  const spent = spending.data?.totals;
  const gained = all.data && spent && totalsWithout(all.data.totals, spent);
  const waiting = all.data ? spending : all;
  return (
    <Part title="The night in all">
      {!gained && <Pending error={waiting.error} retry={waiting.refetch} />}
      {gained && (
        <div className="grid grid-cols-1 gap-1.5">
          {gained.length + spent.length === 0 && (
            <p className="text-faint">Nothing gained and nothing lost.</p>
          )}
          <Totals lines={gained} />
          {spent.length > 0 && <p className="text-soft text-[13px]">Spent and bought</p>}
          <Totals lines={spent} />
        </div>
      )}
      <ReadyToLevel />
    </Part>
  );
}

export function NightEntries({ sessionId }: { sessionId: string }): ReactElement {
  const empty = (
    <p className="text-faint">None yet. What you enter here is filed under this session.</p>
  );
  return (
    <Part title="Entries" aside={<NewEntry sessionId={sessionId} />}>
      <Paged pages={useLedgerEntries({ sessionId })} empty={empty}>
        {(rows) => (
          <ul className="@container mt-1.5 border-t">
            {rows.map((entry) => (
              <EntryRow key={entry.id} entry={entry} filter={{}} />
            ))}
          </ul>
        )}
      </Paged>
    </Part>
  );
}
