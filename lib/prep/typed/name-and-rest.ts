import { labelledEntry } from '../adventure/read-entry';

/** "The poor box: 40 gold". A line that opens with no name is all rest. */
export function nameAndRest(text: string): { name?: string; rest: string } {
  // The minus of "PCs - 1 rats" or "1d6 - 1" divides nothing.
  const entry = /^[^:]*(?:\d|PCs) [-–] \d/i.test(text)
    ? undefined
    : labelledEntry({ text, bold: [] });
  return entry ?? { rest: text.trim() };
}
