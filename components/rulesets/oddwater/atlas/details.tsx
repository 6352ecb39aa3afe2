'use client';

import type { ReactElement } from 'react';
import type { ExcerptProps } from '@/components/rulesets/prep-panels';
import type { BookRecord } from '@/lib/prep/records/book';
import { readBook } from '@/lib/rulesets/oddwater/atlas/atlas';
import { InteractionLine } from '../expedition/interaction-line';
import { BookChips } from './book-chips';
import { WithQuoted } from './with-quoted';

/** A card closes when the pointer leaves it, so nothing on it plays. */
export function ExcerptDetails({ excerpt }: ExcerptProps): ReactElement {
  return (
    <WithQuoted excerpt={excerpt}>
      {({ book, location, interaction }) => (
        <div className="grid grid-cols-1 gap-1.5">
          <p className="text-[13px]">
            {interaction ? `${location.name}, ${book.name}` : book.name}
          </p>
          {interaction ? (
            <div className="text-ink">
              <InteractionLine
                book={book}
                location={location}
                interaction={interaction}
                isPreview
              />
            </div>
          ) : (
            <p className="font-spoken text-ink">{location.text}</p>
          )}
        </div>
      )}
    </WithQuoted>
  );
}

export function BookDetails({ record }: { record: BookRecord }): ReactElement {
  const book = readBook(record);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <p className="flex flex-wrap gap-1 empty:hidden">
        <BookChips book={book} />
      </p>
      {book.text && <p>{book.text}</p>}
    </div>
  );
}
