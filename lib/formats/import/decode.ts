// Some versions of Node read Windows-1252 as Latin-1, which loses its dashes and quotes.
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Unreadable } from './reading';

const LIGATURES = /[\ufb00-\ufb06]/g;
/** A soft hyphen takes the line end that it stood before with it. */
const UNSEEN = /\u00ad\n?|[\u200b\u2060\ufeff]/g;
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f]/g;
/** No text has these, and nearly every other kind of file does. */
const CONTROL = /[^\P{Cc}\t\n\v\f\r\x1a\x7f-\x9f]/u;

const SIGNATURES = [
  ['%PDF', 'It is a PDF. Copy its text, and paste that.'],
  [
    'PK\x03\x04',
    'It is a zip inside a zip, or an office document. Unpack it, or save it as CSV or text.',
  ],
  ['\xd0\xcf\x11\xe0', 'It is an office document. Save it as CSV or text.'],
  ['{\\rtf', 'It is rich text. Save it as plain text.'],
  ['\x89PNG', 'It is a picture.'],
  ['\xff\xd8\xff', 'It is a picture.'],
] as const;

function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // With no mark, its first letters give it away.
  if (first && second === 0 && fourth === 0) return 'utf-16le';
  return first === 0 && second && third === 0 ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') throw new Unreadable('It is cut short, or damaged.');
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The same words, without what typesetting and editors leave between them. */
export function tidyText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(UNSEEN, '')
    .replace(ODD_SPACES, ' ')
    .replace(LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');
}

export function textOfBytes(bytes: Uint8Array): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => opening.startsWith(signature));
  if (known) throw new Unreadable(known[1]);
  const text = decode(bytes);
  if (CONTROL.test(text)) throw new Unreadable('It is not a text file.');
  return tidyText(text);
}
