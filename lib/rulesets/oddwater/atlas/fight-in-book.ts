import type { PrepIndex } from '@/lib/prep/records';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { findBook } from './atlas';
import type { Spot } from './book';
import { quotedIn } from './excerpts';
import { plannedFightOf } from './planned-fight';

/** No id has one, and it is safe in a URL. */
const BETWEEN_IDS = '_';

export function addressOfFight({ book, location, interaction }: Spot): string {
  return [book, location, interaction].join(BETWEEN_IDS);
}

/** With its whole roster, whatever a run has beaten. */
export function fightInBook(prep: PrepIndex, address: string): PlannedFight | undefined {
  const [bookId = '', ...path] = address.split(BETWEEN_IDS);
  const book = findBook(prep, bookId);
  const interaction = book && quotedIn(book, path)?.interaction;
  // Its own id is unique only within its location, and might be that of a record.
  return interaction?.kind === 'combat'
    ? { ...plannedFightOf(interaction), id: 'fight-in-book' }
    : undefined;
}
