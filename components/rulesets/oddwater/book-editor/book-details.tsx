'use client';

import { Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUndoWithin } from '@/components/prep/reskins/use-undo-within';
import { Field, Select } from '@/components/ui/field';
import { STATUS_NAMES, STATUSES, type BookBody } from '@/lib/rulesets/oddwater/atlas/book';
import { placeOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import { MAX_LEVEL } from '@/lib/rulesets/oddwater/hero';
import { RecruitSelect } from './recruit-select';
import { TextInPlace } from './text-in-place';
import type { Desk } from './use-desk';

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, place) => place + 1);

export function BookDetails({ desk: { book, change } }: { desk: Desk }): ReactElement {
  const choices = useUndoWithin();
  const set = (what: string, fields: Partial<BookBody>): boolean =>
    change(`changing the book’s ${what}`, (draft) => Object.assign(draft, fields));

  return (
    <div className="flex flex-wrap items-center gap-x-8 gap-y-3">
      <TextInPlace
        label="Blurb"
        value={book.text}
        prompt="What the book is about, in a line or two that give nothing away."
        className="text-soft min-w-64 flex-1"
        onSave={(text) => set('blurb', { text })}
      />
      <div ref={choices} className="flex flex-wrap gap-3 text-[13px]">
        <Field label="Status" hint={book.status === 'coming-soon' && 'It cannot be played'}>
          <Select
            value={book.status}
            onChange={({ target }) =>
              set('status', { status: STATUSES[target.selectedIndex] ?? book.status })
            }
          >
            {STATUSES.map((status) => (
              <option key={status} value={status}>
                {STATUS_NAMES[status]}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Level">
          <Select
            value={book.level ?? ''}
            onChange={({ target }) => set('level', { level: Number(target.value) || null })}
          >
            <option value="">Any</option>
            {LEVELS.map((level) => (
              <option key={level}>{level}</option>
            ))}
          </Select>
        </Field>
        <Field label="Joins at the end">
          <RecruitSelect value={book.recruit} onChange={(recruit) => set('recruit', { recruit })} />
        </Field>
      </div>
    </div>
  );
}

/** What edits do to a run that is under way. */
export function RunNote({ desk: { book, run } }: { desk: Desk }): ReactElement | null {
  if (!run) return null;
  const place = placeOf(book, run);
  return (
    <p role="note" className="text-soft -mt-1 text-[13px]">
      <Footprints aria-hidden size={14} className="text-faint mr-1.5 inline align-[-2px]" />
      <span className="text-ink">A run is in progress{place && `, at ${place.name}`}.</span> Edits
      reach it at once. What is settled stays settled, and what you add to a cleared location
      neither blocks nor pays.
    </p>
  );
}
