import { isZip, readZip } from '../zip/read-zip';
import { textOfBytes, tidyText } from './decode';
import type { Dropped } from './plan';
import { readSource, refusedFor, type Reading } from './read-source';
import { Unreadable } from './reading';

export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const FILE_TOO_BIG = 'It is over 50 MB, which is the most that one imported file can be.';

/** What an operating system, or Obsidian, keeps among a person's files. */
const HOUSEKEEPING = /(?:^|\/)(?:\.[^/.]|__MACOSX\/|(?:Thumbs\.db|desktop\.ini)$)/i;

export interface FileToRead {
  file: string;
  read(): Reading;
}

function refusing(read: () => Reading): Reading {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return refusedFor(error);
    throw error;
  }
}

function toRead(dropped: Dropped): FileToRead {
  function read(): Reading {
    const size = 'bytes' in dropped ? dropped.bytes.length : dropped.text.length;
    if (size > MAX_FILE_BYTES) throw new Unreadable(FILE_TOO_BIG);
    const text =
      'bytes' in dropped ? textOfBytes(dropped.bytes) : tidyText(dropped.text.replaceAll('\0', ''));
    return readSource({ file: dropped.file, text });
  }
  return { file: dropped.file, read: () => refusing(read) };
}

function unpacked(file: string, bytes: Uint8Array): FileToRead[] {
  try {
    const entries = [...readZip(bytes)].filter(([path]) => !HOUSEKEEPING.test(path));
    if (entries.length === 0) throw new Unreadable('The zip is empty.');
    if (entries.some(([path]) => path === '[Content_Types].xml' || path === 'mimetype')) {
      throw new Unreadable('It is an office document. Save it as CSV or text.');
    }
    return entries.map(([path, inner]) => toRead({ file: path, bytes: inner }));
  } catch (error) {
    if (error instanceof Unreadable) return [{ file, read: () => refusedFor(error) }];
    throw error;
  }
}

/** Every file that was dropped, those in zips too, in an order that does not depend on the drop. */
export function filesOf(dropped: readonly Dropped[]): FileToRead[] {
  return dropped
    .filter(({ file }) => dropped.length === 1 || !HOUSEKEEPING.test(file))
    .flatMap((each) =>
      'bytes' in each && isZip(each.bytes) ? unpacked(each.file, each.bytes) : toRead(each),
    )
    .toSorted((one, other) => one.file.localeCompare(other.file, 'en', { numeric: true }));
}
