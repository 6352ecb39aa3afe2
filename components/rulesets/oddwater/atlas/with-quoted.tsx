'use client';

import type { ReactNode } from 'react';
import type { Excerpt } from '@/lib/prep/records/book';
import { quotedIn, type Quoted } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { useBook } from '../use-atlas';

interface WithQuotedProps {
  excerpt: Excerpt;
  children(quoted: Quoted): ReactNode;
}

/** Draws what an excerpt points at, or says by its stored name that it is gone. */
export function WithQuoted({ excerpt, children }: WithQuotedProps): ReactNode {
  const book = useBook(excerpt.bookId);
  if (book === undefined) return <p className="text-faint">{excerpt.name}</p>;
  const quoted = book && quotedIn(book, excerpt.path);
  if (quoted) return children(quoted);
  return (
    <p className="text-soft font-sans text-sm wrap-anywhere">
      <b>{excerpt.name}</b>{' '}
      <i>
        {book ? `is no longer in ${book.name}.` : 'is from a book that is no longer in the atlas.'}
      </i>
    </p>
  );
}
