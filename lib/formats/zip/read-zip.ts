import { Inflate } from 'fflate';
import { Unreadable } from '../import/reading';
import { finish, within, type Steps } from '../steps';
import { crc32 } from './crc';
import { listZip, type ZipEntry } from './directory';
import type { ZipLimits } from './limits';

export { isZip } from './directory';

/** A byte can unpack to about a thousand, so a file that lies is caught within 8 MB. */
const SLICE = 8192;

/** No real file goes so many slices with nothing to show, and fflate copies all that it holds back. */
const MOST_STALLED = 32;

function* unpack({ path, packed, isDeflated, size, crc }: ZipEntry): Steps<Uint8Array> {
  const bytes = isDeflated ? new Uint8Array(size) : packed;
  let filled = 0;
  let sum = 0;

  function take(chunk: Uint8Array): void {
    if (filled + chunk.length > size) {
      throw new Unreadable(`The zip is damaged: ${path} unpacks to more than it says.`);
    }
    if (isDeflated) bytes.set(chunk, filled);
    filled += chunk.length;
    sum = crc32(chunk, sum);
  }

  const damaged = (): Unreadable => new Unreadable(`The zip is damaged at ${path}.`);
  let stalled = 0;
  const inflate = isDeflated ? new Inflate(take) : undefined;
  for (let at = 0; at < packed.length; at += SLICE) {
    const slice = packed.subarray(at, at + SLICE);
    const before = filled;
    try {
      if (inflate) inflate.push(slice, at + SLICE >= packed.length);
      else take(slice);
    } catch (error) {
      throw error instanceof Unreadable ? error : damaged();
    }
    stalled = filled === before ? stalled + 1 : 0;
    if (stalled > MOST_STALLED) throw damaged();
    yield at / packed.length;
  }
  if (filled !== size || sum !== crc) throw damaged();
  return bytes;
}

/** Unpacks some of a zip's files, and holds each to its stated size and checksum. */
export function* unpackAll(entries: readonly ZipEntry[]): Steps<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const [index, entry] of entries.entries()) {
    const steps = within(index / entries.length, (index + 1) / entries.length, unpack(entry));
    files.set(entry.path, yield* steps);
  }
  return files;
}

/** A zip's files by their paths. It throws `Unreadable` for one that is damaged or past a limit. */
export function readZip(bytes: Uint8Array, limits?: Partial<ZipLimits>): Map<string, Uint8Array> {
  return finish(unpackAll(listZip(bytes, limits)));
}
