import { isFields } from '@/lib/engine/fields';
import { FolderError } from './folder-error';
import { parseYaml } from './parse-file';
import { readText } from './text';

/** One Markdown file, taken apart. */
export interface Note {
  file: string;
  fields: Record<string, unknown>;
  body: string;
}

/** Obsidian adds these to a note's front matter. They say nothing about the record. */
const VAULT_PROPERTIES = new Set(['aliases', 'cssclasses', 'tags']);

/** A level or a section has `tags` of its own. Obsidian's are bare words, and ours are not. */
function withoutVaultProperties(fields: Record<string, unknown>): Record<string, unknown> {
  const kept = Object.entries(fields).filter(([key]) => !VAULT_PROPERTIES.has(key));
  const ownTags = Array.isArray(fields.tags) ? fields.tags.filter(isFields) : [];
  return { ...Object.fromEntries(kept), ...(ownTags.length > 0 && { tags: ownTags }) };
}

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
    fields: withoutVaultProperties(fields),
    body: text.slice(end + closing[0].length),
  };
}
