'use client';

import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useLedgerEntries, useLedgerTotals } from '@/lib/client/use-ledger';
import { useTable } from '@/lib/client/use-table';
import { advancementOf } from '@/lib/engine/party/level-cap';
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
  const ready = table.state.party.heroes.filter(
    (hero) => !hero.fallen && advancementOf(table, hero, levelCap).canLevel,
  );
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

export function NightTotals({ sessionId }: { sessionId: string }): ReactElement {
  const { data, error, refetch } = useLedgerTotals({ sessionId });
  return (
    <Part title="The night in all">
      {!data && <Pending error={error} retry={refetch} />}
      {data?.totals.length === 0 && <p className="text-faint">Nothing gained and nothing lost.</p>}
      {data && data.totals.length > 0 && (
        <div className="card py-1.5">
          <ReceiptView receipt={{ lines: data.totals, working: [] }} />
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
