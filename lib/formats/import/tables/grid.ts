/** Cells in plain words, with the line that they begin on. */
export interface GridRow {
  line: number;
  cells: string[];
}

/** A spreadsheet or a Markdown table. Its heads, if it has any, are its first row. */
export interface Grid {
  /** Blank if it has none. */
  title: string;
  rows: GridRow[];
}

export function filledIn({ cells }: GridRow): string[] {
  return cells.filter(Boolean);
}

export function withoutBlanks(rows: GridRow[]): GridRow[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, place) => cell && used.add(place));
  return rows
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ line, cells }) => ({ line, cells: cells.filter((_, place) => used.has(place)) }));
}
