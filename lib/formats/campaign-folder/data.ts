import { parseDocument } from 'yaml';
import type { z } from 'zod';
import { FolderError } from './folder-error';

const MAX_NESTING = 64;

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Everything that follows recurses through the value, and the database cuts text at NUL. */
function checkStorable(file: string, value: unknown, depth = 1): void {
  if (typeof value === 'string' && value.includes('\0')) {
    throw new FolderError(file, 'It holds a NUL character, which cannot be stored.');
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_NESTING) throw new FolderError(file, `It is nested over ${MAX_NESTING} deep.`);
  for (const inner of Object.values(value)) checkStorable(file, inner, depth + 1);
}

function parsed(file: string, language: string, parse: () => unknown): unknown {
  let value: unknown;
  try {
    value = parse();
  } catch (error) {
    const cause = error instanceof Error ? error.message.split('\n')[0] : '';
    throw new FolderError(file, `It is not valid ${language} (${cause?.replace(/:$/, '')}).`);
  }
  checkStorable(file, value);
  return value;
}

export function parseYaml(file: string, text: string): unknown {
  return parsed(file, 'YAML', () => {
    const document = parseDocument(text);
    const fault = document.errors[0] ?? document.warnings[0];
    if (fault) throw fault;
    return document.toJS();
  });
}

export function parseJson(file: string, text: string): unknown {
  return parsed(file, 'JSON', () => JSON.parse(text));
}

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
export function checked<Value>(file: string, schema: z.ZodType<Value>, given: unknown): Value {
  const result = schema.safeParse(given);
  if (!result.success) {
    const { path = [], message = '' } = result.error.issues[0] ?? {};
    const subject = path.length > 0 ? `"${path.join('.')}"` : 'It';
    const reason = message.replace(/^Invalid input: /, '').replace(/\.$/, '');
    throw new FolderError(file, `${subject} is not valid (${reason}).`);
  }
  const dropped = droppedField(given, result.data);
  if (dropped) throw new FolderError(file, `"${dropped.join('.')}" is not a known field.`);
  return result.data;
}
