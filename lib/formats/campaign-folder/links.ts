import { isFields } from '@/lib/engine/fields';
import { addTo } from '@/lib/engine/grouping';
import { FolderError } from './folder-error';

/** A link as far as its target. Shown text may follow a bar, which a table writes as "\|". */
const LINK_TARGET = /\[\[([^[\]|\\\n]+)(?=\]\]|\\?\|)/g;
const ONLY_A_LINK = /^\[\[([^[\]|\n]+)(?:\|[^[\]\n]*)?\]\]$/;

/** Finds the file that a link in `from` names, as Obsidian would. */
export type FindFile = (target: string, from: string) => string | undefined;

/** Finds the id of the record that a link in `from` names. */
export type FindId = (target: string, from: string) => string | undefined;

/** File systems differ over letter case and over how an accent is stored. */
export function keyOf(name: string): string {
  return name.trim().normalize('NFC').toLowerCase().replace(/\.md$/, '');
}

/** A link gives a file's whole path, or any tail of it that no other file shares. */
export function fileFinder(files: Iterable<string>): FindFile {
  const byTail = new Map<string, string[]>();
  for (const file of files) {
    const parts = keyOf(file).split('/');
    for (const start of parts.keys()) {
      const tail = parts.slice(start).join('/');
      addTo(byTail, tail, file);
    }
  }

  return (target, from) => {
    const key = keyOf(target);
    const matches = byTail.get(key) ?? [];
    if (matches.length <= 1) return matches[0];
    const exact = matches.filter((file) => keyOf(file) === key);
    if (exact.length === 1) return exact[0];
    throw new FolderError(
      from,
      `[[${target}]] could mean ${matches[0]} or ${matches[1]}. Put the folder in the link.`,
    );
  };
}

export function linkTarget(value: unknown): string | undefined {
  return typeof value === 'string' ? ONLY_A_LINK.exec(value)?.[1] : undefined;
}

export function swapTargets(prose: string, swap: (target: string) => string | undefined): string {
  return prose.replace(LINK_TARGET, (_, target: string) => `[[${swap(target) ?? target}`);
}

/** A link to nothing stays as it is written, just as it does when a record is deleted. */
export function withIdsInProse(prose: string, from: string, findId: FindId): string {
  return swapTargets(prose, (target) => findId(target, from));
}

export function targetsInProse(prose: string): string[] {
  return Array.from(prose.matchAll(LINK_TARGET), ([opening]) => opening.slice(2));
}

/** Rewrites the text in fields that refer to records, which are those named "...Id" or "...Ids". */
export function swapReferences(
  value: unknown,
  swap: (reference: string, key: string) => string,
  key = '',
): unknown {
  if (Array.isArray(value)) return value.map((item) => swapReferences(item, swap, key));
  if (isFields(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, swapReferences(inner, swap, name)]),
    );
  }
  return typeof value === 'string' && /Ids?$/.test(key) ? swap(value, key) : value;
}

export function withIdsInFields(fields: unknown, from: string, findId: FindId): unknown {
  return swapReferences(fields, (reference, key) => {
    const target = linkTarget(reference);
    const id = target === undefined ? reference : findId(target, from);
    if (id !== undefined) return id;
    throw new FolderError(from, `"${key}" links to [[${target}]], which is not in the folder.`);
  });
}
