// A long list goes on in further files, log.json to log-2.json, so that none takes long to parse.
import type * as z from 'zod';
import type { Steps } from '../steps';
import { checked } from './checked';
import { FolderError } from './folder-error';
import { parseJson } from './parse-file';
import { readText } from './text';

export type Files = ReadonlyMap<string, Uint8Array>;

const PART_LENGTH = 2_000_000;

function partOf(file: string, number: number): string {
  return number === 1 ? file : file.replace(/\.json$/, `-${number}.json`);
}

function partsOf(files: Files, file: string): string[] {
  const stem = file.replace(/\.json$/, '');
  const isPart = (path: string): boolean =>
    path.startsWith(stem) && /^(?:-\d+)?\.json$/.test(path.slice(stem.length));
  const parts = [...files.keys()].filter(isPart).map((_, index) => partOf(file, index + 1));
  const missing = parts.find((part) => !files.has(part));
  if (missing) throw new FolderError(missing, 'It is missing, though a later part is there.');
  return parts;
}

function jsonIn(files: Files, file: string): unknown {
  const bytes = files.get(file);
  return bytes && parseJson(file, readText(file, bytes));
}

export function readValue<Value>(
  files: Files,
  file: string,
  schema: z.ZodType<Value>,
): Value | undefined {
  return files.has(file) ? checked(file, schema, jsonIn(files, file)) : undefined;
}

export function* readList<Item>(
  files: Files,
  file: string,
  schema: z.ZodType<Item>,
): Steps<Item[]> {
  const items: Item[] = [];
  const parts = partsOf(files, file);
  for (const [done, part] of parts.entries()) {
    const given = jsonIn(files, part);
    if (!Array.isArray(given)) throw new FolderError(part, 'It is not a list.');
    for (const [index, item] of given.entries()) {
      items.push(checked(part, schema, item, [index]));
      yield (done + index / given.length) / parts.length;
    }
  }
  return items;
}

/** The text of each part, with an item to a line. An empty list has no file. */
export function* writeList(file: string, items: readonly unknown[]): Steps<[string, string][]> {
  const parts: string[][] = [];
  let room = 0;
  for (const [index, item] of items.entries()) {
    const line = JSON.stringify(item);
    if (line.length > room) {
      parts.push([]);
      room = PART_LENGTH;
    }
    parts.at(-1)?.push(line);
    room -= line.length;
    yield index / items.length;
  }
  return parts.map((lines, index) => [partOf(file, index + 1), `[\n${lines.join(',\n')}\n]\n`]);
}
