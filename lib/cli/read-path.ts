import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';

const MB = 1_000_000;
const MAX_FILE_BYTES = 50 * MB;
const MAX_FOLDER_BYTES = 1000 * MB;
const MAX_ENTRIES = 20_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EACCES: 'You are not allowed to read it.',
  EPERM: 'You are not allowed to read it.',
};

/** Runs a read, and puts its failure in plain words. */
function reading<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${file}: ${CAUSES[code] ?? message}`);
  }
}

export function statsOf(file: string): Stats {
  return reading(file, () => statSync(file));
}

export function readFile(file: string, maxBytes = MAX_FILE_BYTES): Uint8Array {
  const stats = statsOf(file);
  if (!stats.isFile()) throw new Error(`${file}: It is neither a file nor a folder.`);
  if (stats.size > maxBytes) throw new Error(`${file}: A file can be ${maxBytes / MB} MB at most.`);
  return reading(file, () => readFileSync(file));
}

/** A folder's files by their paths inside it. Hidden ones, and links to elsewhere, are passed over. */
export function readFolder(folder: string): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const folders = [''];
  let bytes = 0;
  for (const inner of folders) {
    const place = path.join(folder, inner);
    for (const entry of reading(place, () => readdirSync(place, { withFileTypes: true }))) {
      if (entry.name.startsWith('.') || entry.name === '__MACOSX') continue;
      const name = path.posix.join(inner, entry.name);
      if (entry.isDirectory()) folders.push(name);
      if (entry.isFile()) files.set(name, readFile(path.join(folder, name)));
      bytes += files.get(name)?.length ?? 0;
      if (files.size + folders.length > MAX_ENTRIES || bytes > MAX_FOLDER_BYTES) {
        throw new Error(`${folder}: A campaign can hold 20,000 files and 1 GB at most.`);
      }
    }
  }
  return files;
}
