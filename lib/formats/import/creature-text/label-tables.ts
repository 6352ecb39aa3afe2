import type { Line } from './lines';

const NAME_COLUMN = /^(?:name|monster|creature|foe)$/i;
/** A list of names with only AC and HP is as likely to be the party. */
const MONSTERS_ONLY = /^(?:hd|hit dice|cr|challenge(?: rating)?)$/i;

/** Turns each table that has labels across its top into a line for each label and value. */
export function withTablesTurned(lines: Line[], isLabel: (words: string) => boolean): Line[] {
  let header: string[] | undefined;
  return lines.flatMap((line, at): Line[] => {
    const { cells } = line;
    if (line.kind === 'mark') return [line];
    if (!cells) header = undefined;
    else if (header) return labelled(line, header);
    else if (isHeader(cells, isLabel) && lines[at + 1]?.kind === 'mark') {
      header = cells;
      return [{ ...line, kind: 'mark', text: '' }];
    }
    return [line];
  });
}

function isHeader(cells: string[], isLabel: (words: string) => boolean): boolean {
  const [first = ''] = cells;
  if (cells.filter(isLabel).length < 2 || cells.some((cell) => /\d/.test(cell))) return false;
  return NAME_COLUMN.test(first) ? cells.some((cell) => MONSTERS_ONLY.test(cell)) : isLabel(first);
}

function labelled(row: Line, header: string[]): Line[] {
  return (row.cells ?? []).flatMap((cell, column): Line[] => {
    const label = header[column] ?? '';
    const line = { ...row, cells: undefined };
    if (!cell) return [];
    if (NAME_COLUMN.test(label)) return [{ ...line, text: cell, level: 6 }];
    return [{ ...line, text: `${label}: ${cell}`, lead: label }];
  });
}
