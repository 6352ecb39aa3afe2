import type { OwnBooks } from '@/components/rulesets/prep-panels';
import { onDemand } from '@/components/ui/on-demand';
import { LateCode } from '@/lib/client/late-code';
import { OUR_BOOK_TITLES } from '@/lib/rulesets/oddwater/atlas/our-titles';
import { atlasAt } from '../addresses';

export const books: OwnBooks = {
  noun: 'atlas',
  shipped: OUR_BOOK_TITLES,
  addressOf: (bookId, path) => atlasAt(bookId, path?.[0]),
  liesAhead: new LateCode(
    async () => (await import('@/lib/rulesets/oddwater/atlas/excerpts')).liesAhead,
  ),
  Line: onDemand(async () => (await import('./excerpt-line')).ExcerptLine),
  Details: onDemand(async () => (await import('./details')).ExcerptDetails),
  BookDetails: onDemand(async () => (await import('./details')).BookDetails),
  Recap: onDemand(async () => (await import('./excerpt-recap')).ExcerptRecap),
  Picker: onDemand(async () => (await import('./prep-dialog')).PrepFromSheet),
};
