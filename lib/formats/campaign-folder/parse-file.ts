import { isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { isYamlDeeperThan } from '../yaml-depth';
import { FolderError } from './folder-error';

const MAX_NESTING = 64;
const TOO_DEEP = `It is nested over ${MAX_NESTING} deep.`;
const MAX_YAML_LENGTH = 2_000_000;

/** Everything that follows recurses through the value, and the database cuts text at NUL. */
function checkStorable(file: string, value: unknown, depth = 1): void {
  if (typeof value === 'string' && value.includes('\0')) {
    throw new FolderError(file, 'It holds a NUL character, which cannot be stored.');
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_NESTING) throw new FolderError(file, TOO_DEEP);
  if (!Array.isArray(value)) checkStorable(file, Object.keys(value));
  for (const inner of Object.values(value)) checkStorable(file, inner, depth + 1);
}

function parsed(file: string, language: string, parse: () => unknown): unknown {
  let value: unknown;
  try {
    value = parse();
  } catch (error) {
    const cause = error instanceof Error ? error.message.split('\n')[0] : '';
    if (/call stack|recursion/.test(cause ?? '')) throw new FolderError(file, TOO_DEEP);
    throw new FolderError(file, `It is not valid ${language} (${cause?.replace(/:$/, '')}).`);
  }
  checkStorable(file, value);
  return value;
}

/** The parser's own check compares each key with every other. */
function checkKeys(document: Document, lines: LineCounter): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) throw new Error('A field has no plain name');
        const name = String(key.value);
        if (seen.has(name)) {
          throw new Error(
            `"${name}" is given again at line ${lines.linePos(key.range?.[0] ?? 0).line}`,
          );
        }
        seen.add(name);
      }
    },
  });
}

export function parseYaml(file: string, text: string): unknown {
  if (text.length > MAX_YAML_LENGTH) throw new FolderError(file, 'Its YAML can be 2 MB at most.');
  if (isYamlDeeperThan(MAX_NESTING, text)) throw new FolderError(file, TOO_DEEP);
  return parsed(file, 'YAML', () => {
    const lineCounter = new LineCounter();
    const document = parseDocument(text, { lineCounter, uniqueKeys: false });
    const fault = document.errors[0] ?? document.warnings[0];
    if (fault) throw fault;
    checkKeys(document, lineCounter);
    return document.toJS();
  });
}

export function parseJson(file: string, text: string): unknown {
  return parsed(file, 'JSON', () => JSON.parse(text));
}
