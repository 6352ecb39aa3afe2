import { listOf } from '@/lib/engine/words';
import type { Book } from '../atlas/book';
import { OUR_BOOK_IDS, ourBook } from '../atlas/our-books';
import type { Company } from '../company';
import { TIER_IDS, TIERS, type Tier } from '../tiers';

/** No later book counts toward the gate, and nor does one of the GM's own. */
const GATE_BOOK_IDS = OUR_BOOK_IDS.slice(0, 4);

export function hasCompleted({ completed }: Company, bookId: string, tier: Tier): boolean {
  return completed.some((each) => each.book === bookId && each.tier === tier);
}

/** Null when the tier is open for this book. */
export function whyLocked(
  company: Company,
  book: Pick<Book, 'id' | 'name'>,
  tier: Tier,
): string | null {
  const before = TIER_IDS[TIER_IDS.indexOf(tier) - 1];
  if (!before || hasCompleted(company, book.id, tier)) return null;
  const unfinished = [...new Set([...GATE_BOOK_IDS, book.id])]
    .filter((id) => !hasCompleted(company, id, before))
    .map((id) => (id === book.id ? book.name : (ourBook(id)?.name ?? id)));
  if (unfinished.length === 0) return null;
  return `${TIERS[tier].name} opens once ${TIERS[before].name} is complete in ${listOf(unfinished)}.`;
}
