import { FolderError } from './folder-error';

/** Parsing is done at one go, so a longer file could stall the server or use up its memory. */
export const MAX_TEXT_BYTES = 20_000_000;
export const TEXT_TOO_LONG = 'A text file in a campaign can be 20 MB at most.';

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return 'utf-8';
}

function decode(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Folders are written in UTF-8, so a guess at another encoding could only hide damage.
    throw new FolderError(file, 'It is not UTF-8 text. Save it again as UTF-8.');
  }
}

/** A file's text, the same whatever byte order mark and line ends an editor gave it. */
export function readText(file: string, bytes: Uint8Array): string {
  if (bytes.length > MAX_TEXT_BYTES) throw new FolderError(file, TEXT_TOO_LONG);
  const text = decode(file, bytes);
  if (text.includes('\0')) {
    throw new FolderError(file, 'It holds a NUL character. Save it again as UTF-8 text.');
  }
  return text.replace(/\r\n?/g, '\n');
}
