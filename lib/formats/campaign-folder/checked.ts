import * as z from 'zod';
import { FolderError } from './folder-error';

/** Milliseconds since 1970, up to the year 9999, which any database can store. */
export const timeSchema = z.int().min(0).max(253_402_300_799_999);

/** The path of the first field that a schema passed over. */
function droppedField(given: unknown, kept: unknown): string[] | undefined {
  if (typeof given !== 'object' || given === null) return undefined;
  if (typeof kept !== 'object' || kept === null) return undefined;
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(kept, key)) return [key];
    const inner = droppedField(value, Reflect.get(kept, key));
    if (inner) return [key, ...inner];
  }
  return undefined;
}

/** An unknown field is refused: a misspelt one would otherwise vanish, and its default stand in. */
export function checked<Value>(
  file: string,
  schema: z.ZodType<Value>,
  given: unknown,
  place: PropertyKey[] = [],
): Value {
  const result = schema.safeParse(given);
  if (!result.success) {
    const { path = [], message = '' } = result.error.issues[0] ?? {};
    const field = [...place, ...path].join('.');
    const subject = field ? `"${field}"` : 'It';
    const reason = message.replace(/^Invalid input: /, '').replace(/\.$/, '');
    throw new FolderError(file, `${subject} is not valid (${reason}).`);
  }
  const dropped = droppedField(given, result.data);
  if (dropped)
    throw new FolderError(file, `"${[...place, ...dropped].join('.')}" is not a known field.`);
  return result.data;
}
