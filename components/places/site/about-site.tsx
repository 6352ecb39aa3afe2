'use client';

import type { ReactElement } from 'react';
import { RoutesThrough } from '@/components/drawer/facts/routes-through';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { WrittenText } from '@/components/prep/editor/written-text';
import { Backlinks } from '@/components/prep/links/backlinks';
import { useDesk } from '../desk';

export function AboutSite(): ReactElement {
  const { site } = useDesk();
  return (
    <div className="grid grid-cols-1 gap-5">
      <section aria-label="About the site">
        <h2 className="label -mb-7 pt-3">About the site</h2>
        <WrittenText
          record={site.record}
          label="The site’s notes"
          placeholder="Who built it, who holds it now, and why the party would come."
        />
      </section>
      <RoutesThrough viaId={site.record.id} />
      <LinkedNotes recordId={site.record.id} />
      <Backlinks recordId={site.record.id} />
    </div>
  );
}
