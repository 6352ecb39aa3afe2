'use client';

import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTablePart } from '@/lib/client/use-table';
import { stateOfSite } from '@/lib/engine/state/table-state';
import { counted } from '@/lib/engine/words';
import { sectionsDue } from '@/lib/places/restocking/clearing';
import type { Site } from '@/lib/places/site';

export function DueChip({ site }: { site: Site }): ReactElement | null {
  const table = useTablePart((copy) => copy.table.state);
  const due = sectionsDue(site, stateOfSite(table, site.record.id), table.clock.minutes);
  if (due.length === 0) return null;
  return (
    <Chip tone="amber" className="justify-self-start print:hidden">
      <Dices aria-hidden size={12} />
      {counted(due.length, 'section')} due for restocking
    </Chip>
  );
}
