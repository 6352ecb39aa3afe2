// A zip ends with a list of its files. It is read here and not by fflate, which gives neither the
// checksums nor a way to judge the whole list before anything is unpacked.
import { Unreadable } from '../import/reading';
import { pathOf } from './entry-name';
import { limitPassed, ZIP_LIMITS, type ZipLimits } from './limits';

const SIGNATURES = {
  file: 0x04034b50,
  entry: 0x02014b50,
  end: 0x06054b50,
  wideEnd: 0x06064b50,
  wideEndLocator: 0x07064b50,
};
const FIELDS = { wideSizes: 0x0001, unicodePath: 0x7075 };
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
/** Stands for a number that is given in 64 bits elsewhere. */
const WIDE = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

export interface ZipEntry {
  path: string;
  packed: Uint8Array;
  isDeflated: boolean;
  /** What the zip claims, which unpacking holds it to. */
  size: number;
  crc: number;
}

function damaged(): Unreadable {
  return new Unreadable('The zip is damaged: its list of files cannot be read.');
}

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  const opensWell = (third === 3 && fourth === 4) || (third === 5 && fourth === 6);
  return p === 0x50 && k === 0x4b && opensWell;
}

function findEnd(zip: DataView): number {
  const last = zip.byteLength - END_BYTES;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (zip.getUint32(at, true) === SIGNATURES.end) return at;
  }
  throw new Unreadable('The zip is cut short. Copy or download it again.');
}

function wideAt(zip: DataView, at: number): number {
  return Number(zip.getBigUint64(at, true));
}

function findList(zip: DataView): { count: number; start: number } {
  const end = findEnd(zip);
  if (end < 20 || zip.getUint32(end - 20, true) !== SIGNATURES.wideEndLocator) {
    return { count: zip.getUint16(end + 10, true), start: zip.getUint32(end + 16, true) };
  }
  const wideEnd = wideAt(zip, end - 12);
  if (zip.getUint32(wideEnd, true) !== SIGNATURES.wideEnd) throw damaged();
  return { count: wideAt(zip, wideEnd + 32), start: wideAt(zip, wideEnd + 48) };
}

function slice(zip: DataView, at: number, length: number): Uint8Array {
  if (length < 0 || at + length > zip.byteLength) throw damaged();
  return new Uint8Array(zip.buffer, zip.byteOffset + at, length);
}

/** Where each of an entry's extra fields starts, by its type. */
function extraFields(zip: DataView, start: number, end: number): Map<number, number> {
  const fields = new Map<number, number>();
  for (let at = start; at + 4 <= end; at += 4 + zip.getUint16(at + 2, true)) {
    fields.set(zip.getUint16(at, true), at + 4);
  }
  return fields;
}

function readEntry(zip: DataView, at: number): { entry: ZipEntry; next: number } {
  if (zip.getUint32(at, true) !== SIGNATURES.entry) throw damaged();
  if (zip.getUint16(at + 8, true) & 1) {
    throw new Unreadable('The zip has a password. Unpack it, and zip it again without one.');
  }
  const method = zip.getUint16(at + 10, true);
  if (method !== STORED && method !== DEFLATED) {
    throw new Unreadable('The zip is packed in an unusual way. Unpack it, and zip it again.');
  }
  const nameEnd = at + 46 + zip.getUint16(at + 28, true);
  const fieldsEnd = nameEnd + zip.getUint16(at + 30, true);
  const fields = extraFields(zip, nameEnd, fieldsEnd);

  let widesRead = 0;
  function numberAt(offset: number): number {
    const narrow = zip.getUint32(at + offset, true);
    const wides = fields.get(FIELDS.wideSizes);
    return narrow === WIDE && wides ? wideAt(zip, wides + 8 * widesRead++) : narrow;
  }
  const size = numberAt(24);
  const packedSize = numberAt(20);
  const file = numberAt(42);
  if (zip.getUint32(file, true) !== SIGNATURES.file) throw damaged();

  // The name is written twice and has no checksum, so only its twin can show that it is whole.
  const name = slice(zip, at + 46, nameEnd - at - 46);
  const twin = slice(zip, file + 30, zip.getUint16(file + 26, true));
  if (pathOf(name) !== pathOf(twin)) throw damaged();
  const unicode = fields.get(FIELDS.unicodePath);
  const start = file + 30 + twin.length + zip.getUint16(file + 28, true);
  return {
    entry: {
      path: pathOf(unicode ? slice(zip, unicode + 5, zip.getUint16(unicode - 2, true) - 5) : name),
      packed: slice(zip, start, packedSize),
      isDeflated: method === DEFLATED,
      size,
      crc: zip.getUint32(at + 16, true),
    },
    next: fieldsEnd + zip.getUint16(at + 32, true),
  };
}

function checkLimits(size: Partial<ZipLimits>, limits: ZipLimits): void {
  const passed = limitPassed(size, limits);
  if (passed) throw new Unreadable(passed);
}

function readList(zip: DataView, limits: ZipLimits): ZipEntry[] {
  const { count, start } = findList(zip);
  checkLimits({ entries: count }, limits);
  const entries = new Map<string, ZipEntry>();
  let at = start;
  let packedBytes = 0;
  let unpackedBytes = 0;
  for (let read = 0; read < count; read++) {
    const { entry, next } = readEntry(zip, at);
    at = next;
    packedBytes += entry.packed.length;
    unpackedBytes += entry.size;
    checkLimits({ unpackedBytes }, limits);
    // Files that share their bytes are how a small zip is made to take for ever.
    if (packedBytes > zip.byteLength) throw damaged();
    if (entry.path.endsWith('/')) continue;
    if (entries.has(entry.path)) throw new Unreadable(`The zip holds ${entry.path} twice.`);
    entries.set(entry.path, entry);
  }
  if (zip.getUint32(at, true) === SIGNATURES.entry) throw damaged();
  return [...entries.values()];
}

/** A zip's files, still packed. It throws `Unreadable` for one that is damaged or past a limit. */
export function listZip(bytes: Uint8Array, limits: Partial<ZipLimits> = {}): ZipEntry[] {
  const inForce = { ...ZIP_LIMITS, ...limits };
  checkLimits({ packedBytes: bytes.length }, inForce);
  if (!isZip(bytes)) throw new Unreadable(bytes.length ? 'It is not a zip.' : 'The file is empty.');
  try {
    return readList(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), inForce);
  } catch (error) {
    // A number in it led outside the zip.
    throw error instanceof RangeError ? damaged() : error;
  }
}
