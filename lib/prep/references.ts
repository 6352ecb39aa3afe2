import { idFieldsIn } from './id-fields';
import { linkedIds } from './markdown/links';
import { isWritten, type PrepIndex, type PrepRecord } from './records';

function findReferences(record: PrepRecord): string[] {
  const inText = isWritten(record) ? linkedIds(record.markdown) : [];
  return [...new Set([...inText, ...idFieldsIn(record).map(({ id }) => id)])];
}

/** A record is never altered, so what it refers to is worked out once. */
const known = new WeakMap<PrepRecord, string[]>();

/** All that a record links to, places or names in a field, library creatures included. */
export function referencesOf(record: PrepRecord): string[] {
  const ids = known.get(record) ?? findReferences(record);
  known.set(record, ids);
  return ids;
}

export function backlinksTo(records: PrepIndex, id: string): PrepRecord[] {
  return [...records.values()].filter(
    (record) => record.id !== id && referencesOf(record).includes(id),
  );
}
