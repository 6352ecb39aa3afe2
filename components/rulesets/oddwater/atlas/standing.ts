import type { Table } from '@/lib/engine/actors';
import { counted } from '@/lib/engine/words';
import { whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { companyOf, type Company } from '@/lib/rulesets/oddwater/company';
import { expeditionIn, placeOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import { hasCompleted, whyLocked } from '@/lib/rulesets/oddwater/expedition/gates';
import { runOf, visitTo, type Run } from '@/lib/rulesets/oddwater/expedition/run';
import { whyClosed } from '@/lib/rulesets/oddwater/expedition/ways';
import { TIER_IDS, TIERS, type Tier } from '@/lib/rulesets/oddwater/tiers';

export interface TierStanding {
  tier: Tier;
  stands: 'complete' | 'open' | 'locked';
  /** Why it is locked. */
  reason: string | null;
}

export function tierStandings(company: Company, book: Book): TierStanding[] {
  return TIER_IDS.map((tier) => {
    const reason = whyLocked(company, book, tier);
    const unfinished = reason ? 'locked' : 'open';
    return { tier, reason, stands: hasCompleted(company, book.id, tier) ? 'complete' : unfinished };
  });
}

/** The first that is open and not complete, or else the hardest that has been completed. */
export function likeliestTier(tiers: readonly TierStanding[]): Tier {
  const next = tiers.find(({ stands }) => stands === 'open');
  return (next ?? tiers.findLast(({ stands }) => stands === 'complete'))?.tier ?? 'basic';
}

/** The one that the Company is in, or has left unfinished, or has yet to complete at an open tier. */
export function likeliestBook(table: Table, books: readonly Book[]): Book | undefined {
  const company = companyOf(table);
  const playable = books.filter((book) => whyUnplayable(book) === null);
  const hasOpenTier = (book: Book): boolean =>
    tierStandings(company, book).some(({ stands }) => stands === 'open');
  return (
    playable.find(({ id }) => id === company.outIn) ??
    playable.find(({ id }) => runOf(table, id)?.isFinished === false) ??
    playable.find(hasOpenTier) ??
    playable[0]
  );
}

/** "Left at Briar Crossing · Basic · 3 of 10 locations". */
export function runWords({ outIn }: Company, book: Book, run: Run): string {
  const tier = TIERS[run.tier].name;
  if (run.isFinished) return `Finished at ${tier}`;
  const verb = outIn === book.id ? 'Now' : run.wasLost ? 'Defeated' : 'Left';
  const place = placeOf(book, run);
  const visited = book.locations.filter(({ id }) => visitTo(run, id)).length;
  const reach = `${visited} of ${counted(book.locations.length, 'location')}`;
  return [place && `${verb} at ${place.name}`, tier, reach].filter(Boolean).join(' · ');
}

export type PlaceStanding = 'here' | 'visited' | 'closed' | 'unvisited';

export function placeStanding(table: Table, book: Book, location: Location): PlaceStanding {
  const run = runOf(table, book.id);
  const expedition = run && expeditionIn(book, run);
  if (!expedition) return 'unvisited';
  if (companyOf(table).outIn === book.id && expedition.here.id === location.id) return 'here';
  if (visitTo(expedition.run, location.id)) return 'visited';
  return whyClosed(expedition, location) ? 'closed' : 'unvisited';
}

/** "Book 3", or what stands for a number on a GM's own. */
export function numberWords({ number }: Book): string {
  return number === null ? 'Your book' : `Book ${number}`;
}
