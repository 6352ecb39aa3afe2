// A book's body has the rule set's own shape, so it is read by what any such shape has: parts
// within parts, each with an id and mostly a name.
import { isFields } from '@/lib/engine/fields';

/** One thing that a book says. */
export interface BookLine {
  /** The name of the innermost named part that says it. Empty for the book itself. */
  part: string;
  /** The fields that lead to it from that part. */
  fields: string[];
  value: string | number | true;
}

function nameIn({ id, name }: Record<string, unknown>): string {
  return typeof id === 'string' && typeof name === 'string' ? name : '';
}

function namesWithin(value: unknown): [unknown, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const own: [unknown, string][] =
    isFields(value) && nameIn(value) ? [[value.id, nameIn(value)]] : [];
  return [...own, ...Object.values(value).flatMap(namesWithin)];
}

/** All that it says, in order, with the name of a part wherever it gives that part's id. */
export function linesOfBook(body: unknown): BookLine[] {
  const names = new Map(namesWithin(body));

  function read(value: unknown, part: string, fields: string[]): BookLine[] {
    if (Array.isArray(value)) return value.flatMap((item) => read(item, part, fields));
    if (isFields(value)) {
      const name = nameIn(value);
      return Object.entries(value)
        .filter(([field]) => field !== 'id')
        .flatMap(([field, inner]) =>
          read(inner, name || part, name ? [field] : [...fields, field]),
        );
    }
    if (!value) return [];
    const isPlain = typeof value === 'number' || value === true;
    return [{ part, fields, value: isPlain ? value : (names.get(value) ?? String(value)) }];
  }

  return read(body, '', []);
}

const PROSE_FIELDS = new Set(['name', 'text', 'note', 'rule']);

/** Its names and sentences, without the figures and choices that every book would match. */
export function proseOfBook(body: unknown): string {
  return linesOfBook(body)
    .filter(({ fields }) => PROSE_FIELDS.has(fields.at(-1) ?? ''))
    .map(({ value }) => value)
    .join('\n');
}
