import type { Table } from '@/lib/engine/actors';
import { whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { whyLocked } from '@/lib/rulesets/oddwater/expedition/gates';
import { namesOf } from '@/lib/rulesets/oddwater/expedition/progress';
import { runOf, type Run } from '@/lib/rulesets/oddwater/expedition/run';
import { recruitCalled } from '@/lib/rulesets/oddwater/heroes';
import { TIER_IDS, TIERS } from '@/lib/rulesets/oddwater/tiers';
import { isRecruited } from '@/lib/rulesets/oddwater/town/recruit';

export interface Homecoming {
  book: Book;
  run: Run;
}

/** The run that the Company last came home from. If its book is gone, any other that is unfinished. */
export function homecomingOf(table: Table, books: readonly Book[]): Homecoming | undefined {
  const runs = books.flatMap((book) => {
    const run = runOf(table, book.id);
    return run && whyUnplayable(book) === null ? { book, run } : [];
  });
  return (
    runs.find(({ run }) => run.id === companyOf(table).cameFrom) ??
    runs.find(({ run }) => !run.isFinished)
  );
}

/** The next tier: for which books this one's completion has opened it, or what it still waits for. */
function tierWords(table: Table, books: readonly Book[], { book, run }: Homecoming): string {
  const company = companyOf(table);
  const next = TIER_IDS[TIER_IDS.indexOf(run.tier) + 1];
  if (!next) return `${TIERS[run.tier].name} is the hardest tier, and can be played again.`;
  const completed = company.completed.filter(
    (each) => each.book !== book.id || each.tier !== run.tier,
  );
  const opened = books.filter(
    (each) =>
      !whyUnplayable(each) &&
      whyLocked({ ...company, completed }, each, next) &&
      !whyLocked(company, each, next),
  );
  return (
    whyLocked(company, book, next) ??
    `${TIERS[next].name} is open for ${namesOf(opened.length > 0 ? opened : [book])}.`
  );
}

function recruitWords(table: Table, { recruit }: Book): string[] {
  if (!recruit || !isRecruited(table, recruit)) return [];
  const { name } = recruitCalled(recruit);
  const isWaiting = table.state.party.heroes.some((hero) => hero.name === name && hero.inReserve);
  return [`${name} has joined the Company${isWaiting ? ', and waits in reserve' : ''}.`];
}

/** What finishing a book has earned, a sentence each. */
export function earnedBy(table: Table, books: readonly Book[], homecoming: Homecoming): string[] {
  return [...recruitWords(table, homecoming.book), tierWords(table, books, homecoming)];
}
