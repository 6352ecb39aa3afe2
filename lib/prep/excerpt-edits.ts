import { changed, created, deleted, type Change } from './change';
import {
  appendToSlot,
  findSlot,
  insertAt,
  parsePage,
  placedIds,
  placement,
  SHEET_SLOTS,
  unplace,
} from './markdown';
import { findRecord, type PrepIndex } from './records';
import type { Excerpt } from './records/book';
import type { PrepPage } from './records/page';
import type { SessionPrep } from './session-prep';

/** Which part of which book. */
export type Pointer = Pick<Excerpt, 'bookId' | 'path'>;

/** A part of a book, with the slot of the one-sheet that it belongs in. */
export interface BookPart extends Pointer {
  name: string;
  slot: string;
}

/** Whether `inner` is that part itself, or lies inside it. */
function isWithin(inner: Pointer, outer: Pointer): boolean {
  return inner.bookId === outer.bookId && outer.path.every((id, step) => inner.path[step] === id);
}

function isSamePart(one: Pointer, other: Pointer): boolean {
  return isWithin(one, other) && isWithin(other, one);
}

/** Whether both belong to one of the book's outermost parts, such as a location. */
export function areTogether(one: Pointer, other: Pointer): boolean {
  return one.bookId === other.bookId && one.path[0] === other.path[0];
}

export function excerptsOn({ markdown }: PrepPage, records: PrepIndex): Excerpt[] {
  return placedIds(markdown).flatMap((id) => findRecord(records, 'excerpt', id) ?? []);
}

/** Those that the one-sheet does not have, each once. */
export function partsToPlace(prep: SessionPrep, parts: readonly BookPart[]): BookPart[] {
  const placed = excerptsOn(prep.oneSheet, prep.records);
  return parts.filter(
    (part, index) => ![...placed, ...parts.slice(0, index)].some((each) => isSamePart(each, part)),
  );
}

/** It joins those that it belongs with, above them if they lie inside it, or else ends the slot. */
function withExcerpt(page: PrepPage, records: PrepIndex, slot: string, excerpt: Excerpt): string {
  const fellows = (findSlot(parsePage(page.markdown), slot)?.blocks ?? []).filter((block) => {
    const other = block.type === 'placed' && findRecord(records, 'excerpt', block.id);
    return other && areTogether(other, excerpt);
  });
  const offset = excerpt.path.length === 1 ? fellows[0]?.start : fellows.at(-1)?.end;
  const source = placement(excerpt.id);
  if (offset === undefined) return appendToSlot(page, slot, source);
  return insertAt(page.markdown, offset, source);
}

/** Puts parts of books on the one-sheet, and passes over any that it has already. */
export function placeParts(
  prep: SessionPrep,
  parts: readonly BookPart[],
  newId: () => string,
): Change[] {
  const [sheet, records] = [{ ...prep.oneSheet }, new Map(prep.records)];
  const made = partsToPlace(prep, parts).map(({ slot, name, bookId, path }) => {
    const excerpt: Excerpt = { kind: 'excerpt', id: newId(), name, bookId, path };
    sheet.markdown = withExcerpt(sheet, records, slot, excerpt);
    records.set(excerpt.id, excerpt);
    return created(excerpt);
  });
  return made.length > 0 ? [...made, changed(prep.oneSheet, sheet)] : [];
}

/** The next one-sheet may lack a slot of the GM's own, so what stood in one goes to Scenes. */
function slotHolding({ markdown }: PrepPage, id: string): string {
  const slots = parsePage(markdown);
  const holds = (name: string): boolean =>
    findSlot(slots, name)?.blocks.some((block) => block.type === 'placed' && block.id === id) ??
    false;
  return Object.values(SHEET_SLOTS).find(holds) ?? SHEET_SLOTS.scenes;
}

interface Carried {
  /** Each one-sheet's new Markdown. */
  left: string;
  joined: string;
  /** The excerpts that are made and deleted. */
  changes: Change[];
}

/**
 * Moves excerpts to another night's one-sheet. What they lie inside goes too, as a copy if it has
 * been played, so that no part stands on either night without its heading.
 */
export function carryExcerpts(
  from: SessionPrep,
  to: SessionPrep,
  moving: readonly Excerpt[],
  newId: () => string,
): Carried {
  const [sheet, records] = [{ ...to.oneSheet }, new Map(to.records)];
  const going = excerptsOn(from.oneSheet, from.records).filter((excerpt) =>
    moving.some((inner) => isWithin(inner, excerpt)),
  );
  const changes: Change[] = [];
  let left = from.oneSheet.markdown;
  for (const excerpt of going) {
    const moves = moving.some(({ id }) => id === excerpt.id);
    const twin = excerptsOn(sheet, records).find((each) => isSamePart(each, excerpt));
    if (moves) left = unplace(left, excerpt.id);
    if (twin) {
      const isLinked = [left, from.prepRead.markdown].some((text) => text.includes(excerpt.id));
      if (twin.id !== excerpt.id && !isLinked) changes.push(deleted(excerpt));
      continue;
    }
    const arriving = moves ? excerpt : { ...excerpt, id: newId() };
    if (!moves) changes.push(created(arriving));
    sheet.markdown = withExcerpt(sheet, records, slotHolding(from.oneSheet, excerpt.id), arriving);
    records.set(arriving.id, arriving);
  }
  return { left, joined: sheet.markdown, changes };
}
