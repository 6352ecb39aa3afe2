import { readSource } from '../../read-source';

export function read(text, file = '') {
  return readSource({ file, text });
}

/** Each table as its name, its dice, and a line for each row. */
export function tablesIn(text, file = '') {
  return read(text, file).tables.map(({ name, dice, rows }) => [
    name,
    dice,
    ...rows.map(({ min, max, text: words }) => `${min}-${max} ${words}`),
  ]);
}

export function warningsIn(text) {
  const { refusal, warnings } = read(text);
  return [refusal ?? [], warnings].flat().map(({ line, message }) => `${line}: ${message}`);
}
