import { isFields, type Fields } from '@/lib/engine/fields';
import type { PrintedEntry } from '@/lib/engine/printed';
import { joined } from '@/lib/engine/words';
import { quoted, type Notes } from '../notes';
import { at, itemsOf, recordsOf, wordsOf } from '../values';
import { untagged } from './tags';

const ONLY_A_PICTURE = /^(?:image|gallery|hr)$/;

function cellWords(cell: unknown, notes: Notes): string {
  const roll = at(cell, 'roll');
  if (!isFields(roll)) return textOf(cell, notes);
  return wordsOf(roll.exact) || `${wordsOf(roll.min)}-${wordsOf(roll.max)}`;
}

function tableWords(table: Fields, notes: Notes): string {
  const rows = [table.colLabels, ...itemsOf(table.rows)].map((row) =>
    itemsOf(at(row, 'row') ?? row)
      .map((cell) => cellWords(cell, notes))
      .join(': '),
  );
  return joined([untagged(table.caption), ...rows], '\n');
}

/** The oldest files keep an attack's halves apart. */
function attackWords({ attackType, attackEntries, hitEntries }: Fields, notes: Notes): string {
  const heading = untagged(`{@atk ${wordsOf(attackType)}}`);
  return `${heading} ${textOf(attackEntries, notes)} Hit: ${textOf(hitEntries, notes)}`;
}

function bodyOf(entry: Fields, notes: Notes): string {
  const type = wordsOf(entry.type);
  if (type === 'table') return tableWords(entry, notes);
  if (type === 'attack') return attackWords(entry, notes);
  if (type === 'link') return untagged(entry.text);
  const inner = entry.entries ?? entry.entry ?? entry.items ?? entry.headerEntries;
  if (inner === undefined && type && !ONLY_A_PICTURE.test(type)) {
    notes.add(`A part of its text, of the kind ${quoted(type)}, is left out.`);
  }
  return textOf(inner, notes, type.startsWith('inline') ? ' ' : '\n');
}

/** Entries within entries, as lines of plain text. */
export function textOf(value: unknown, notes: Notes, between = '\n'): string {
  const lines = itemsOf(value).map((entry) => {
    if (Array.isArray(entry)) return textOf(entry, notes);
    if (!isFields(entry)) return untagged(entry);
    const name = untagged(entry.name);
    return joined([name && (/[.:!?]$/.test(name) ? name : `${name}.`), bodyOf(entry, notes)], ' ');
  });
  return joined(lines, between);
}

export function entriesOf(list: unknown, notes: Notes): PrintedEntry[] {
  return itemsOf(list)
    .map((entry) => ({
      name: untagged(at(entry, 'name')),
      text: isFields(entry) ? bodyOf(entry, notes) : textOf(entry, notes),
    }))
    .filter(({ name, text }) => name || text);
}

/** A lair's actions are the items of a list, between paragraphs on how to take them. */
export function lairEntriesOf(value: unknown, notes: Notes): PrintedEntry[] {
  const parts = recordsOf(value).flatMap((part) => {
    const inner = recordsOf(part.entries).filter(({ type }) => type === 'list');
    return inner.length > 0 ? inner : [part];
  });
  const options = parts.flatMap((part) => (part.type === 'list' ? itemsOf(part.items) : [part]));
  return entriesOf(options.length > 0 ? options : value, notes).map(({ name, text }, place) => ({
    name: name || `Lair Action ${place + 1}`,
    text,
  }));
}
