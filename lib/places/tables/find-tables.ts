import type { RandomTable } from '@/lib/prep/records/random-table';

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

export function byName(one: RandomTable, other: RandomTable): number {
  return one.name.localeCompare(other.name, 'en', { numeric: true });
}

/** Those whose names have a word beginning with each word typed. A whole name comes first. */
export function findTables(tables: readonly RandomTable[], query: string): RandomTable[] {
  const wordsOf = (text: string): string[] => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const [typed, sought] = [plain(query), wordsOf(query)];
  const rankOf = ({ name }: RandomTable): number =>
    Number(plain(name) === typed) + Number(plain(name).startsWith(typed));
  const isNamed = ({ name }: RandomTable): boolean =>
    sought.length === 0
      ? plain(name).includes(typed)
      : sought.every((start) => wordsOf(name).some((word) => word.startsWith(start)));
  return tables.filter(isNamed).sort((a, b) => rankOf(b) - rankOf(a) || byName(a, b));
}

/** Whether every word typed is somewhere in its name, its note, its rows or these other words. */
export function mentions({ name, note, rows }: RandomTable, query: string, others = ''): boolean {
  const text = plain([name, note, others, ...rows.map((row) => row.text)].join(' '));
  return plain(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** An `@` and the start of a name, at the end of a row's words. "3 gems @ 50 gp" has none. */
export function mentionIn(text: string): { before: string; query: string } | null {
  const match = /(?<!\S)@([^@\s][^@]*)?$/.exec(text);
  return match && { before: text.slice(0, match.index).trimEnd(), query: match[1] ?? '' };
}
