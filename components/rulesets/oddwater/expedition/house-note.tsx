'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { atlasAt } from '../addresses';

/** A GM's own book has nothing of ours to own up to. */
export function HouseNote({ book }: { book: Book }): ReactElement | null {
  const { home } = useCampaign();
  if (book.origin === 'own') return null;
  return (
    <p className="text-faint text-xs">
      Text, DCs, amounts and ways are Tablewright’s, not the guide’s
      {book.origin === 'edited' && ', unless you have edited them'}. Change them in{' '}
      <Link href={home + atlasAt(book.id)} prefetch={false} className="underline">
        the Atlas
      </Link>
      .
    </p>
  );
}
