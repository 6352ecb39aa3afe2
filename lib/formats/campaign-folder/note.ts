import { isFields, parseYaml } from './data';
import { FolderError } from './folder-error';
import { readText } from './text';

/** One Markdown file, taken apart. */
export interface Note {
  file: string;
  fields: Record<string, unknown>;
  body: string;
}

/** Obsidian adds these to a note's front matter. They say nothing about the record. */
const VAULT_PROPERTIES = new Set(['aliases', 'cssclasses', 'tags']);

const OPENING_FENCE = /^\s*---[ \t]*\n/;
const CLOSING_FENCE = /\n---[ \t]*(?:\n|$)/;

export function readNote(file: string, bytes: Uint8Array): Note {
  const text = readText(file, bytes);
  if (!OPENING_FENCE.test(text)) {
    throw new FolderError(file, 'It has no front matter to say what kind of record it is.');
  }
  const closing = CLOSING_FENCE.exec(text.trimStart());
  if (!closing) throw new FolderError(file, 'Its front matter is never closed with "---".');
  const end = text.length - text.trimStart().length + closing.index;

  // YAML knows the opening fence, and keeping it keeps the line numbers in its errors true.
  const fields = parseYaml(file, text.slice(0, end + 1));
  if (!isFields(fields)) throw new FolderError(file, 'Its front matter is not a list of fields.');
  return {
    file,
    fields: Object.fromEntries(
      Object.entries(fields).filter(([key]) => !VAULT_PROPERTIES.has(key)),
    ),
    body: text.slice(end + closing[0].length),
  };
}
