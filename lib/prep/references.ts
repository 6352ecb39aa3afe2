import { linkedIds } from './markdown/links';
import { isWritten, type PrepIndex, type PrepRecord } from './records';

/** These say whose a record is, and are no mention of the other. */
const OWNER_FIELDS = new Set(['sessionId', 'oneSheetId', 'prepReadId']);

/** A field that refers to a record is named "...Id" or "...Ids", at any depth. */
function idsIn(value: unknown, field = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => idsIn(item, field));
  if (typeof value === 'string') {
    return /Ids?$/.test(field) && !OWNER_FIELDS.has(field) ? [value] : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => idsIn(inner, name));
}

/** A record is never altered, so what it refers to is worked out once. */
const known = new WeakMap<PrepRecord, string[]>();

/** All that a record links to, places or names in a field, library creatures included. */
export function referencesOf(record: PrepRecord): string[] {
  const ids = known.get(record) ?? [
    ...new Set([...(isWritten(record) ? linkedIds(record.markdown) : []), ...idsIn(record)]),
  ];
  known.set(record, ids);
  return ids;
}

export function backlinksTo(records: PrepIndex, id: string): PrepRecord[] {
  return [...records.values()].filter(
    (record) => record.id !== id && referencesOf(record).includes(id),
  );
}
