/** These say whose a record is. They are no mention of the other, and the GM never wrote them. */
const OWNER_FIELDS = new Set([
  'sessionId',
  'oneSheetId',
  'prepReadId',
  'siteId',
  'levelId',
  'sectionId',
]);

/** These may name a library creature, whose id is its name in lower case. */
export const CREATURE_FIELDS = new Set(['creatureId', 'baseId']);

export interface IdField {
  id: string;
  /** The field's own name, such as `rewardId`. */
  name: string;
  /** The path to it from the record. */
  field: (string | number)[];
}

/** A field that refers to a record is named "...Id" or "...Ids", at any depth. */
export function idFieldsIn(value: unknown, field: IdField['field'] = []): IdField[] {
  // Most of a site is the corners of its outlines, which name nothing.
  if (Array.isArray(value) && typeof value[0]?.[0] === 'number') return [];
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) =>
      idFieldsIn(inner, [...field, Array.isArray(value) ? Number(key) : key]),
    );
  }
  const name = field.findLast((step) => typeof step === 'string') ?? '';
  const isReference = typeof value === 'string' && /Ids?$/.test(name) && !OWNER_FIELDS.has(name);
  return isReference ? [{ id: value, name, field }] : [];
}
