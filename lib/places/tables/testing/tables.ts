import { randomTableSchema } from '@/lib/prep/records/random-table';
import { rangeText, readRange } from '../ranges';

/** Rows are written as "1-3 Rats", or as that and more fields. Their ids are r1, r2 and so on. */
export function tableOf(name: string, dice: string, ...written) {
  const rows = written.map((row, place) => {
    const [line, fields] = Array.isArray(row) ? row : [row];
    const [range, ...words] = line.split(' ');
    return { id: `r${place + 1}`, ...readRange(range), text: words.join(' '), ...fields };
  });
  return randomTableSchema.parse({ kind: 'randomTable', id: name, name, dice, rows });
}

export function among(...tables) {
  return (id) => tables.find((table) => table.id === id);
}

export function linesOf({ rows }) {
  return rows.map((row) => `${rangeText(row)} ${row.text}`);
}
