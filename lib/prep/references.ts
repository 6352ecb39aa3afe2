import { idFieldsIn } from './id-fields';
import { linkedIds, seeminglyLinkedIds } from './markdown/links';
import { isWritten, type PrepIndex, type PrepRecord } from './records';

type IdsOf = (record: PrepRecord) => string[];

function referencesBy(idsInText: (markdown: string) => string[]): IdsOf {
  // A record is never altered, so what it refers to is worked out once.
  const known = new WeakMap<PrepRecord, string[]>();
  function find(record: PrepRecord): string[] {
    const inText = isWritten(record) ? idsInText(record.markdown) : [];
    return [...new Set([...inText, ...idFieldsIn(record).map(({ id }) => id)])];
  }
  return (record) => {
    const ids = known.get(record) ?? find(record);
    known.set(record, ids);
    return ids;
  };
}

/** All that a record links to, places or names in a field, library creatures included. */
export const referencesOf = referencesBy(linkedIds);

/** Those and perhaps a few more, for asking of every room: parsing a large site takes seconds. */
export const possibleReferencesOf = referencesBy(seeminglyLinkedIds);

export function backlinksTo(records: PrepIndex, id: string): PrepRecord[] {
  return [...records.values()].filter(
    (record) =>
      record.id !== id &&
      // A preview is not part of the campaign yet.
      record.kind !== 'stocking' &&
      possibleReferencesOf(record).includes(id) &&
      referencesOf(record).includes(id),
  );
}
