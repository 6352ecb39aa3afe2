import { Deflate, Zip, ZipPassThrough } from 'fflate';
import type { Steps } from '../steps';

const SLICE = 262_144;
const ALREADY_PACKED = /\.(?:webp|png|jpe?g|gif)$/i;

/** fflate's own `ZipDeflate` keeps its buffers until the zip ends: gigabytes, for a large campaign. */
class Deflated extends ZipPassThrough {
  override compression = 8;
  private deflate: Deflate | undefined;

  protected override process(chunk: Uint8Array, isLast: boolean): void {
    this.deflate ??= new Deflate({ mem: 6 }, (piece, isFinal) =>
      this.ondata(null, piece.slice(), isFinal),
    );
    this.deflate.push(chunk, isLast);
    if (isLast) this.deflate = undefined;
  }
}

/** The zip's bytes, in pieces. Every file is dated `at`, in milliseconds since 1970. */
export function* writingZip(
  files: ReadonlyMap<string, Uint8Array>,
  at: number,
): Steps<Uint8Array[]> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  let done = 0;
  for (const [path, bytes] of files) {
    const file = ALREADY_PACKED.test(path) ? new ZipPassThrough(path) : new Deflated(path);
    file.mtime = at;
    zip.add(file);
    for (let start = 0; start === 0 || start < bytes.length; start += SLICE) {
      file.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
      yield done / files.size;
    }
    done += 1;
  }
  zip.end();
  return pieces;
}
