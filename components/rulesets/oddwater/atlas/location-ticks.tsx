'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { counted } from '@/lib/engine/words';
import { partsToPlace } from '@/lib/prep/excerpt-edits';
import type { SessionPrep } from '@/lib/prep/session-prep';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { partsOf, slotOf } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { KIND_NAMES, KINDS } from '@/lib/rulesets/oddwater/atlas/interaction';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { PlaceChip } from './place-chip';
import { placeStanding } from './standing';

/** "2 combats · 1 treasure". */
function contentsOf({ interactions }: Location): string {
  return KINDS.flatMap((kind) => {
    const count = interactions.filter((each) => each.kind === kind && slotOf(each)).length;
    const many = kind === 'discovery' ? 'discoveries' : undefined;
    return count > 0 ? counted(count, KIND_NAMES[kind].toLowerCase(), many) : [];
  }).join(' · ');
}

interface LocationTicksProps {
  book: Book;
  prep: SessionPrep;
  ticked: readonly string[];
  onChange(ticked: string[]): void;
}

export function LocationTicks({ book, prep, ticked, onChange }: LocationTicksProps): ReactElement {
  const table = useTable();
  const toggle = (id: string): void =>
    onChange(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  return (
    <fieldset className="min-w-0">
      <legend className="label mb-1">Locations</legend>
      <div className="max-h-[48vh] divide-y overflow-y-auto rounded-lg border">
        {book.locations.map((location) => {
          const parts = partsOf(book, location);
          const lacking = partsToPlace(prep, parts).length;
          return (
            <label
              key={location.id}
              className={clsx(
                'flex items-center gap-2.5 px-3 py-1.5',
                lacking > 0 && 'hover:bg-raised cursor-pointer',
              )}
            >
              <input
                type="checkbox"
                checked={lacking === 0 || ticked.includes(location.id)}
                aria-disabled={lacking === 0}
                onChange={() => toggle(location.id)}
                className="accent-amber size-4 shrink-0 aria-disabled:opacity-40"
              />
              <span className="min-w-0 grow wrap-anywhere">
                <b className="mr-1">{location.name}</b>{' '}
                <span className="text-soft text-[13px]">{contentsOf(location)}</span>
              </span>
              <PlaceChip standing={placeStanding(table, book, location)} />
              {lacking < parts.length && (
                <Chip>{lacking === 0 ? 'On the sheet' : 'Partly on the sheet'}</Chip>
              )}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
