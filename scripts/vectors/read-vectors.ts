import { readFileSync } from 'node:fs';

/** The cases in a known-answer file. Throws a one-line reason if there are none to run. */
export function readVectors(file: string): unknown[] {
  const vectors = parse(decode(read(file)));
  if (!Array.isArray(vectors)) throw new Error('it should be a list of {kind, given, expect}.');
  if (vectors.length === 0) throw new Error('it holds no cases.');
  return vectors;
}

function read(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(code === 'ENOENT' ? 'there is no such file.' : `it cannot be read (${code}).`);
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows even without a byte order mark. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/\s+/g, ' ');
    throw new Error(`it is not JSON (${reason}).`);
  }
}
