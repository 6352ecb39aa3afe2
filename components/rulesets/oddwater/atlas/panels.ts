import dynamic from 'next/dynamic';
import type { OwnBooks } from '@/components/rulesets/prep-panels';
import { liesAhead } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { OUR_BOOK_TITLES } from '@/lib/rulesets/oddwater/atlas/our-books';
import { atlasAt } from '../addresses';

/** Without this, the page round a part that is loading would give way to its own fallback. */
const loading = (): null => null;

export const books: OwnBooks = {
  noun: 'atlas',
  shipped: OUR_BOOK_TITLES,
  addressOf: (bookId, path) => atlasAt(bookId, path?.[0]),
  liesAhead,
  Line: dynamic(async () => (await import('./excerpt-line')).ExcerptLine, { loading }),
  Details: dynamic(async () => (await import('./details')).ExcerptDetails, { loading }),
  BookDetails: dynamic(async () => (await import('./details')).BookDetails, { loading }),
  Recap: dynamic(async () => (await import('./excerpt-recap')).ExcerptRecap, { loading }),
  Picker: dynamic(async () => (await import('./prep-dialog')).PrepFromSheet, { loading }),
};
