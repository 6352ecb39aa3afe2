'use client';

import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useTablePart } from '@/lib/client/use-table';
import { sectionsDue } from '@/lib/places/restocking/clearing';
import { sectionName } from '@/lib/places/section-name';
import { useDesk } from '../desk';
import { RestockDialog } from './lazy-dialogs';

/** Over the map, for every section of the site that is due. */
export function DueLine(): ReactElement {
  const { site, state } = useDesk();
  const minutes = useTablePart(({ table }) => table.state.clock.minutes);
  const [openId, setOpenId] = useState<string | null>(null);
  const due = sectionsDue(site, state, minutes);
  // Its dialog stays open for the result, when the section is due no longer.
  const opened = site.sections.find(({ id }) => id === openId);
  return (
    <>
      {due.length > 0 && (
        <section
          aria-label="Due for restocking"
          className="bg-amber/10 flex max-h-20 flex-wrap items-center gap-x-2 gap-y-1 overflow-y-auto border-b px-3 py-1"
        >
          <Dices aria-hidden size={16} className="text-amber shrink-0" />
          <b className="grow">Time to restock</b>
          {due.map((section) => (
            <Button key={section.id} onClick={() => setOpenId(section.id)}>
              <span className="max-w-56 truncate">Restock {sectionName(site, section)}</span>
            </Button>
          ))}
        </section>
      )}
      {opened && <RestockDialog section={opened} onClose={() => setOpenId(null)} />}
    </>
  );
}
