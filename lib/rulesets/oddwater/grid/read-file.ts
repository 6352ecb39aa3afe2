import { refuse } from '@/lib/engine/refusal';

/** Enough for the longest paste in UTF-16. */
export const MOST_BYTES = 200_000;

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Excel's plain "CSV" is, in western Europe and the Americas.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The text of a file of rows, in any of the encodings that spreadsheets save. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) refuse(`A file of figures can be ${MOST_BYTES / 1000} kB at most.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) {
    refuse('That file is not text. Save the sheet as CSV, or copy its cells and paste them here.');
  }
  return text;
}
