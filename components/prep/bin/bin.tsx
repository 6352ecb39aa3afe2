'use client';

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useBin } from '@/lib/client/prep/use-bin';
import { BinRow } from './bin-row';

export function Bin(): ReactElement {
  const { entries, problem, ...actions } = useBin();
  if (!entries && !problem) return <Loading what="the bin" />;
  return (
    <Page title="Bin">
      {problem && (
        <p role="alert" className="text-red mb-3">
          {problem}
        </p>
      )}
      {entries?.length === 0 && (
        <EmptyState icon={Trash2} title="The bin is empty">
          Whatever you delete from your prep waits here, for as long as you like: a scene, an NPC, a
          whole session.
        </EmptyState>
      )}
      {entries && entries.length > 0 && (
        <>
          <p className="text-soft -mt-2 mb-3">
            Restoring puts a thing back in its place, with its links and its history.
          </p>
          <ul aria-label="Deleted" className="card max-w-4xl py-1!">
            {entries.map((entry) => (
              <BinRow key={entry.revision} entry={entry} {...actions} />
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}
