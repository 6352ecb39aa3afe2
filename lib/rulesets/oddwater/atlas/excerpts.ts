import type { Table } from '@/lib/engine/actors';
import type { BookPart, Pointer } from '@/lib/prep/excerpt-edits';
import { SHEET_SLOTS } from '@/lib/prep/markdown/slots';
import type { PrepIndex } from '@/lib/prep/records';
import { expeditionIn } from '../expedition/expedition';
import { progressOf } from '../expedition/progress';
import { runOf, visitTo } from '../expedition/run';
import { whyClosed } from '../expedition/ways';
import { findBook } from './atlas';
import { interactionIn, locationIn, type Book } from './book';
import { challengeOf, type Interaction } from './interaction';
import type { Location } from './location';

/** Null for travel, which is settled by leaving and so needs no line. */
export function slotOf(interaction: Interaction): string | null {
  const { kind } = interaction;
  if (kind === 'travel') return null;
  if (kind === 'combat') return SHEET_SLOTS.monsters;
  if (kind === 'treasure') return SHEET_SLOTS.rewards;
  return challengeOf(interaction) ? SHEET_SLOTS.numbers : SHEET_SLOTS.scenes;
}

/** What a location puts on a one-sheet: itself, and then what is in it. */
export function partsOf({ id: bookId }: Book, location: Location): BookPart[] {
  const inner = location.interactions.flatMap((interaction) => {
    const slot = slotOf(interaction);
    const path = [location.id, interaction.id];
    return slot ? [{ bookId, path, name: interaction.name, slot }] : [];
  });
  return [{ bookId, path: [location.id], name: location.name, slot: SHEET_SLOTS.scenes }, ...inner];
}

/** What an excerpt points at. */
export interface Quoted {
  book: Book;
  location: Location;
  /** Undefined when it is the location itself. */
  interaction?: Interaction;
}

/** Undefined when the book no longer has it. */
export function quotedIn(book: Book, path: readonly string[]): Quoted | undefined {
  const [locationId = null, interactionId, ...beyond] = path;
  const location = locationIn(book, locationId);
  if (!location || beyond.length > 0) return undefined;
  if (interactionId === undefined) return { book, location };
  const interaction = interactionIn(location, interactionId);
  return interaction && { book, location, interaction };
}

/** What the Company has walked past, or given up at a fork, is behind it even though unplayed. */
export function liesAhead(table: Table, prep: PrepIndex, { bookId, path }: Pointer): boolean {
  const book = findBook(prep, bookId);
  const quoted = book && quotedIn(book, path);
  if (!quoted) return false;
  const run = runOf(table, bookId);
  const expedition = run && expeditionIn(quoted.book, run);
  if (!run || !expedition) return true;

  const { location, interaction } = quoted;
  if (run.isFinished || whyClosed(expedition, location)) return false;
  const isReached = visitTo(run, location.id) !== undefined;
  if (!interaction) return !isReached;
  const isWithinReach = !isReached || expedition.here.id === location.id;
  return isWithinReach && progressOf(run, location, interaction) === 'open';
}
