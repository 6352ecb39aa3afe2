import type { Row, Sheet } from './sheet';
import { plain } from './spelling';

/** The sheets with only the rows that have every word searched for, and that are wanted. */
export function narrowed(
  sheets: readonly Sheet[],
  search: string,
  isWanted: (row: Row) => boolean,
): Sheet[] {
  const words = plain(search).split(' ');
  function matches({ title }: Sheet, { name, note, synonyms, cells }: Row): boolean {
    if (search === '') return true;
    const labels = cells.flatMap((cell) => cell?.label ?? []);
    const text = ` ${plain([title, name, note, ...synonyms, ...labels].join(' '))}`;
    return words.every((word) => text.includes(` ${word}`)) || plain(name).includes(plain(search));
  }
  return sheets
    .map((sheet) => ({
      ...sheet,
      rows: sheet.rows.filter((row) => isWanted(row) && matches(sheet, row)),
    }))
    .filter(({ rows }) => rows.length > 0);
}
