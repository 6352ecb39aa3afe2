import { wordsFrom, type Line } from '../lines';
import { isLabel } from './labels';

const MOST_KINDS = 12;

/** Where the rows under a header end, if each opens with a label. */
function endOfLabelledRows(lines: readonly Line[], header: number): number {
  let end = header + 2;
  while (isLabel(lines[end]?.cells?.[0] ?? '')) end += 1;
  return end;
}

function columnOf(rows: readonly Line[], column: number): Line[] {
  return rows.map((row) => {
    const [label = '', shared = ''] = row.cells ?? [];
    // A value that all the kinds share is written once.
    const text = `${label.replace(/:$/, '')}: ${row.cells?.[column] || shared}`;
    return { ...row, text, cells: undefined };
  });
}

/** A table with a column for each kind of a creature, as one stat block after another. */
export function withKindsApart(lines: Line[]): Line[] {
  const apart: Line[] = [];
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at];
    if (!line) continue;
    const [corner = '', ...kinds] = line.cells ?? [];
    const isHeader = kinds.length > 1 && kinds.length <= MOST_KINDS && kinds.every(Boolean);
    const end = isHeader && !isLabel(corner) ? endOfLabelledRows(lines, at) : at;
    if (end < at + 4 || lines[at + 1]?.kind !== 'mark') {
      apart.push(line);
      continue;
    }
    const above = lines[wordsFrom(lines, at - 1, -1)];
    const family = corner || (above?.level ? above.text : '');
    for (const [column, kind] of kinds.entries()) {
      const text = kind.toLowerCase().includes(family.toLowerCase()) ? kind : `${family}, ${kind}`;
      apart.push({ ...line, text, level: 6, cells: undefined });
      for (const row of columnOf(lines.slice(at + 2, end), column + 1)) apart.push(row);
    }
    at = end - 1;
  }
  return apart;
}
