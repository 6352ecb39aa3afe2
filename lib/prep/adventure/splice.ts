/** Whole blocks to put in place of a stretch of a page, which may be empty. */
export interface Splice {
  start: number;
  end: number;
  source: string;
}

/** Makes them all in one pass. Those at one place keep their order, and none may overlap. */
export function spliced(markdown: string, splices: readonly Splice[]): string {
  const pieces: string[] = [];
  let reached = 0;
  for (const { start, end, source } of splices.toSorted((a, b) => a.start - b.start)) {
    pieces.push(markdown.slice(reached, Math.max(reached, start)), source);
    reached = Math.max(reached, end);
  }
  const blocks = [...pieces, markdown.slice(reached)].map((piece) =>
    piece.replace(/^\s*\n/, '').trimEnd(),
  );
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
