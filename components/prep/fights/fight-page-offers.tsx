'use client';

import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRecords, useRecordsWith } from '@/lib/client/prep';
import { SHEET_SLOTS, placedIds } from '@/lib/prep/markdown';
import { fightPageTitle } from '@/lib/prep/record-words';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { placeLine } from '@/lib/prep/session-edits';
import { usePage } from '../page/page-context';

/** The campaign's fight pages that are not on this one-sheet yet. */
export function FightPageOffers({ onPlaced }: { onPlaced(): void }): ReactElement | null {
  const { prep, edit } = usePage();
  const placed = placedIds(prep.oneSheet.markdown);
  const offers = (useRecords('fight') ?? [])
    .filter(({ id, pageOf }) => pageOf && !placed.includes(id))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const records = useRecordsWith(offers.flatMap(({ pageOf }) => pageOf?.sessionId ?? []));
  if (offers.length === 0) return null;

  function place({ id, name }: PlannedFight): void {
    if (edit(`adding ${name}`, [placeLine(prep, SHEET_SLOTS.monsters, id)])) onPlaced();
  }

  return (
    <div className="border-t pt-3">
      <h3 className="label mb-1">Or use a fight page that you have</h3>
      <ul className="-mx-2 max-h-48 overflow-y-auto">
        {offers.map((fight) => {
          const title = fightPageTitle(fight, records);
          return (
            <li key={fight.id}>
              <button
                type="button"
                onClick={() => place(fight)}
                className="hover:bg-raised flex w-full items-center gap-2 rounded-md px-2 py-1.5 text-left -outline-offset-2 wrap-anywhere"
              >
                <FileText aria-hidden size={14} className="text-faint shrink-0" />
                <b>{fight.name}</b>{' '}
                {title !== fight.name && <span className="text-soft">{title}</span>}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
