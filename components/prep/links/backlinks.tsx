'use client';

import type { ReactElement } from 'react';
import { useBacklinks } from '@/lib/client/prep';
import { RecordName } from '../page/record-name';

/** The pages and records that link to this one. Notes are shown whole, by `LinkedNotes`. */
export function Backlinks({ recordId }: { recordId: string }): ReactElement | null {
  const linking = useBacklinks(recordId)?.filter(({ kind }) => kind !== 'note');
  if (!linking?.length) return null;
  return (
    <section aria-label="Linked from" className="print:hidden">
      <h2 className="label mb-1">Linked from</h2>
      <ul className="grid gap-1 wrap-anywhere">
        {linking.map(({ id }) => (
          <li key={id}>
            <RecordName target={id} shown={null} />
          </li>
        ))}
      </ul>
    </section>
  );
}
