import { byText } from './remember';

const BOX_ID = /\^[A-Za-z0-9-]{1,64}\s*$/;

/** A 32-bit FNV-1a hash. */
export function hashOf(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/**
 * Stands for one block's Markdown in a record's `imported`, and in the key of a finding. Only
 * letters and digits count, so a block that the editor has merely written out afresh still matches.
 * Fingerprints are stored, so this must never give another answer for the same text.
 */
export const fingerprint = byText((source): string => {
  const letters = source
    .replace(BOX_ID, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]+/gu, '');
  return [hashOf(letters), hashOf(letters, letters.length)]
    .map((hash) => (hash >>> 0).toString(36).padStart(7, '0'))
    .join('');
});
