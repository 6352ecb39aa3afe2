import { isFields } from './data';
import { FolderError } from './folder-error';

/** A link as far as its target. Shown text may follow a bar, which a table writes as "\|". */
const LINK_TARGET = /\[\[([^[\]|\\\n]+)(?=\]\]|\\?\|)/g;
const ONLY_A_LINK = /^\[\[([^[\]|\n]+)(?:\|[^[\]\n]*)?\]\]$/;

/** Finds the file that a link in `from` names, as Obsidian would. */
export type FindFile = (target: string, from: string) => string | undefined;

/** Finds the id of the record that a link in `from` names. */
export type FindId = (target: string, from: string) => string | undefined;

/** File systems differ over letter case and over how an accent is stored. */
function keyOf(name: string): string {
  return name.trim().normalize('NFC').toLowerCase().replace(/\.md$/, '');
}

/** A link gives a file's whole path, or any tail of it that no other file shares. */
export function fileFinder(files: Iterable<string>): FindFile {
  const byTail = new Map<string, string[]>();
  for (const file of files) {
    const parts = keyOf(file).split('/');
    for (const start of parts.keys()) {
      const tail = parts.slice(start).join('/');
      const sharers = byTail.get(tail) ?? [];
      sharers.push(file);
      byTail.set(tail, sharers);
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

/** A link to nothing stays as it is written, just as it does when a record is deleted. */
export function withIdsInProse(prose: string, from: string, findId: FindId): string {
  return prose.replace(LINK_TARGET, (_, target: string) => `[[${findId(target, from) ?? target}`);
}

/** Swaps the links in fields that refer to records, which are those named "...Id" or "...Ids". */
export function withIdsInFields(value: unknown, from: string, findId: FindId, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => withIdsInFields(item, from, findId, key));
  if (isFields(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [
        name,
        withIdsInFields(inner, from, findId, name),
      ]),
    );
  }
  const target = /Ids?$/.test(key) ? linkTarget(value) : undefined;
  if (target === undefined) return value;
  const id = findId(target, from);
  if (id !== undefined) return id;
  throw new FolderError(from, `"${key}" links to [[${target}]], which is not in the folder.`);
}
