'use client';

import type { ReactElement } from 'react';
import { useBacklinks, useRecord } from '@/lib/client/prep';
import { worthListing } from '@/lib/prep/mentions';
import type { PrepRecord } from '@/lib/prep/records';
import { RecordName } from '../page/record-name';

function Backlink({ record }: { record: PrepRecord }): ReactElement {
  const site = useRecord('site', 'siteId' in record ? record.siteId : null);
  return (
    <li>
      <RecordName target={record.id} shown={null} />
      {site && <span className="text-faint"> · {site.name}</span>}
    </li>
  );
}

/** The pages and records that link to this one. Notes are shown whole, by `LinkedNotes`. */
export function Backlinks({ recordId }: { recordId: string }): ReactElement | null {
  const linking = worthListing(useBacklinks(recordId) ?? [], recordId);
  if (linking.length === 0) return null;
  return (
    <section aria-label="Linked from" className="print:hidden">
      <h2 className="label mb-1">Linked from</h2>
      <ul className="grid gap-1 wrap-anywhere">
        {linking.map((record) => (
          <Backlink key={record.id} record={record} />
        ))}
      </ul>
    </section>
  );
}
