'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised, counted } from '@/lib/engine/words';
import {
  SLOTS,
  standingOf,
  tableOf,
  type Slot,
  type Standing,
} from '@/lib/places/stocking/section-tables';
import { problemsOf } from '@/lib/places/tables/problems';
import { tablesIn } from '@/lib/places/tables/roll-table';
import type { PrepIndex } from '@/lib/prep/records';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../../desk';

const STANDINGS: Record<Standing, string> = {
  missing: 'Made when you roll',
  starter: 'Starter',
  stale: 'Starter, out of date',
  own: 'Yours',
};

interface SlotListProps {
  prep: PrepIndex;
  section: Section;
  open: Slot;
  onOpen(slot: Slot): void;
}

export function SlotList({ prep, section, open, onOpen }: SlotListProps): ReactElement {
  const shelf = { site: useDesk().site, prep };
  return (
    <div
      role="group"
      aria-label="The four tables"
      className="grid grid-cols-2 @xl:grid-cols-4 @4xl:grid-cols-1 gap-1"
    >
      {SLOTS.map((slot) => {
        const table = tableOf(shelf, section, slot);
        const problems = table ? problemsOf(table, tablesIn(prep)) : [];
        const isDefault = slot === 'frequency' && !table;
        return (
          <button
            key={slot}
            type="button"
            aria-pressed={slot === open}
            onClick={() => onOpen(slot)}
            className="hover:bg-panel aria-pressed:bg-raised rounded-[7px] px-3 py-1.5 text-left aria-pressed:shadow-[inset_3px_0_var(--amber)]"
          >
            <b className="block">{capitalised(slot)}</b>{' '}
            <span className="text-soft block truncate text-xs">
              {isDefault ? 'The default' : STANDINGS[standingOf(shelf, section, slot)]}
              {table && ` · ${table.dice}`}
            </span>{' '}
            {problems.length > 0 && (
              <span className="text-red flex items-center gap-1 text-xs">
                <TriangleAlert aria-hidden size={12} /> {counted(problems.length, 'thing')} to mend
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
