// Rows that send the reader on to another table of their file: "Roll twice on the Gems table".
import type { DraftTable } from './finish-table';

const ROLL_ON = /\broll (?:(once|twice|again|\d*d\d+) )?on (?:the )?(?=([^.,;()]{1,80}))/gi;
const MOST_WORDS = 8;

function keyOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(' ');
}

/** `anchors` are Obsidian's block ids, each with the name of its table. */
export function withTablesRolled(
  drafts: DraftTable[],
  anchors: [string, string][] = [],
): DraftTable[] {
  const byAnchor = new Map(anchors.map(([anchor, name]) => [keyOf(anchor), name]));
  const byName = new Map(drafts.map(({ name }) => [keyOf(name), name]));

  function leading(words: string): string | undefined {
    const keys = keyOf(words).split(' ', MOST_WORDS);
    return keys
      .map((_, last) => keys.slice(0, last + 1).join(' '))
      .map((key) => byName.get(key) ?? byName.get(`${key} table`) ?? byAnchor.get(key))
      .findLast(Boolean);
  }

  function tablesIn(text: string): string[] {
    const linked = byAnchor.get(text.toLowerCase());
    if (linked) return [linked];
    return [...text.matchAll(ROLL_ON)].flatMap(([, times = '', words = '']) => {
      const name = leading(words);
      if (!name) return [];
      return times.toLowerCase() === 'twice' ? [name, name] : [name];
    });
  }

  return drafts.map((draft) => ({
    ...draft,
    rows: draft.rows.map((row) => {
      // A table that rolled itself would stop there.
      const tables = tablesIn(row.text).filter((name) => name !== draft.name);
      return tables.length > 0 ? { ...row, tables } : row;
    }),
  }));
}
