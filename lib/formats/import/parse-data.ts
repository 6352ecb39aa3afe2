import { parseAllDocuments } from 'yaml';
import { isYamlDeeperThan } from '../yaml-depth';
import { Unreadable } from './reading';

const MAX_NESTING = 64;
const TOO_DEEP = `It is nested more than ${MAX_NESTING} deep.`;

/** Everything that follows recurses through the value. */
function withinLimits(value: unknown, depth = 1): unknown {
  if (typeof value === 'string' && value.includes('\0')) {
    throw new Unreadable('It holds a NUL character, which cannot be stored.');
  }
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_NESTING) throw new Unreadable(TOO_DEEP);
  for (const inner of Object.values(value)) withinLimits(inner, depth + 1);
  return value;
}

/** Browsers word this fault each in their own way, so the cause is worked out from the text. */
function jsonFault(text: string, error: unknown): Unreadable {
  const position = /position (\d+)/.exec(String(error))?.[1];
  const isAtEnd = position === undefined || Number(position) >= text.trimEnd().length;
  if (!/[}\]]$/.test(text.trimEnd()) || (isAtEnd && /end of|position/i.test(String(error)))) {
    return new Unreadable('It is cut short: its JSON stops before it is complete.');
  }
  const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
  return new Unreadable(
    'It is not valid JSON. Look for a comment, or a stray comma or quote.',
    line,
  );
}

/** Foundry's packs have a record to each line, and no list around them. */
function parseLines(text: string): unknown[] | undefined {
  try {
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    return lines.length > 1 ? lines.map((line): unknown => JSON.parse(line)) : undefined;
  } catch {
    return undefined;
  }
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    value = parseLines(text);
    if (value === undefined) throw jsonFault(text, error);
  }
  return withinLimits(value);
}

/** Of two fields with one name, the later stands. Several documents come back as a list. */
export function parseYaml(text: string): unknown {
  if (isYamlDeeperThan(MAX_NESTING, text)) throw new Unreadable(TOO_DEEP);
  let values: unknown[];
  try {
    values = parseAllDocuments(text, { uniqueKeys: false, logLevel: 'silent' }).map((document) => {
      const [fault] = document.errors;
      if (!fault) return document.toJS() as unknown;
      const cause = fault.message.replace(/ at line [^]*/, '');
      throw new Unreadable(`It is not valid YAML (${cause}).`, fault.linePos?.[0].line);
    });
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`It is not valid YAML (${(error as Error).message}).`);
  }
  return withinLimits(values.length > 1 ? values : (values[0] ?? null));
}
