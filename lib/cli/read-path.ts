import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  type Stats,
} from 'node:fs';
import path from 'node:path';
import { FILE_TOO_BIG, MAX_FILE_BYTES } from '@/lib/formats/import/read-dropped';
import { isZip } from '@/lib/formats/zip/directory';
import { limitPassed, sizeInWords, ZIP_LIMITS } from '@/lib/formats/zip/limits';

const FOLDER_TOO_BIG = 'A folder can hold 20,000 files and folders, and 1 GB, at most.';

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

function openingOf(file: string): Uint8Array {
  const opening = new Uint8Array(4);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, opening);
    return opening;
  } finally {
    closeSync(descriptor);
  }
}

/** Why a file of this size is not read, if it is not. */
type SizeRule = (size: number, file: string) => string | undefined;

/** As on the import page, where a zip may be larger than any other file. */
const AS_AN_IMPORT: SizeRule = (size, file) => {
  if (size <= MAX_FILE_BYTES) return undefined;
  const opening = reading(file, () => openingOf(file));
  return isZip(opening) ? limitPassed({ packedBytes: size }) : FILE_TOO_BIG;
};

export function upTo(maxBytes: number): SizeRule {
  return (size) =>
    size > maxBytes ? `A file can be ${sizeInWords(maxBytes)} at most.` : undefined;
}

function checkFile(file: string, rule: SizeRule): number {
  const stats = statsOf(file);
  const problem = stats.isFile() ? rule(stats.size, file) : 'It is neither a file nor a folder.';
  if (problem) throw new Error(`${file}: ${problem}`);
  return stats.size;
}

export function readFile(file: string, rule = AS_AN_IMPORT): Uint8Array {
  checkFile(file, rule);
  return reading(file, () => readFileSync(file));
}

/** It has the limits of an unpacked zip, which are checked before any file is read. */
function namesIn(folder: string, rule: SizeRule): string[] {
  const names: string[] = [];
  const folders = [''];
  let [entries, bytes] = [0, 0];
  for (const inner of folders) {
    const place = path.join(folder, inner);
    for (const entry of reading(place, () => readdirSync(place, { withFileTypes: true }))) {
      if (entry.name.startsWith('.') || entry.name === '__MACOSX') continue;
      const name = path.posix.join(inner, entry.name);
      entries += 1;
      if (entry.isDirectory()) folders.push(name);
      if (entry.isFile()) {
        names.push(name);
        bytes += checkFile(path.join(folder, name), rule);
      }
      if (entries > ZIP_LIMITS.entries || bytes > ZIP_LIMITS.unpackedBytes) {
        throw new Error(`${folder}: ${FOLDER_TOO_BIG}`);
      }
    }
  }
  return names;
}

/** A folder's files by their paths inside it. Hidden ones, and links to elsewhere, are passed over. */
export function readFolder(folder: string, rule = AS_AN_IMPORT): Map<string, Uint8Array> {
  const names = namesIn(folder, rule);
  return new Map(names.map((name) => [name, readFile(path.join(folder, name), rule)]));
}
