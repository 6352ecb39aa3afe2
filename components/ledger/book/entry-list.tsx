'use client';

import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { useLedgerEntries } from '@/lib/client/use-ledger';
import type { LedgerFilter } from '@/lib/formats/ledger/query';
import { EntryRow } from './entry-row';
import { BySession, Paged } from './paged';

export function EntryList({ filter }: { filter: LedgerFilter }): ReactElement {
  const empty = Object.values(filter).some(Boolean) ? (
    <p className="text-soft py-3">No entry fits these filters.</p>
  ) : (
    <EmptyState icon={ScrollText} title="Nothing entered yet">
      Grant a reward from the one-sheet, or award the XP of a fight, and its receipt lands here. For
      what the heroes already own, choose New entry and then Opening balance.
    </EmptyState>
  );
  return (
    <Paged pages={useLedgerEntries(filter)} empty={empty}>
      {(rows) => (
        <BySession rows={rows}>
          {(entry) => <EntryRow key={entry.id} entry={entry} filter={filter} />}
        </BySession>
      )}
    </Paged>
  );
}
