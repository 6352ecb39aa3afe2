import { sameName } from '@/lib/engine/words';
import type { Entry, Wording } from './entries';

/** Stays with an entry as others come, go and move. */
export function keysOf(entries: readonly Entry[]): string[] {
  const keys = entries.map(({ name, base }) => (base ? `base ${base.key}` : `own ${name}`));
  // A file written by hand may give two entries one name.
  return keys.map((key, place) => (keys.indexOf(key) === place ? key : `${place} ${key}`));
}

function isTaken(entries: readonly Entry[], name: string): boolean {
  return entries.some((entry) => !entry.isRemoved && sameName(entry.name, name));
}

/** "Strike", or "Strike 2" beside another. A limit in brackets stays at the end. */
export function freeName(entries: readonly Entry[], wanted: string): string {
  let name = wanted;
  for (let number = 2; isTaken(entries, name); number += 1) {
    name = wanted.replace(/(?= \(|$)/, ` ${number}`);
  }
  return name;
}

/**
 * The tracker tells entries apart by name, so each needs its own. One that is blank or taken is
 * mended rather than refused, since a refusal would put the text at risk.
 */
export function reworded(entries: readonly Entry[], place: number, wording: Wording): Entry[] {
  const { base, name: was = '' } = entries[place] ?? {};
  const name = freeName(entries.toSpliced(place, 1), wording.name.replace(/\.$/, '') || was);
  return entries.with(place, { base, name, text: wording.text });
}

/** One of the base's keeps its place, struck out, so that it can be put back. */
export function removed(entries: readonly Entry[], place: number): Entry[] {
  const { base } = entries[place] ?? {};
  if (!base) return entries.toSpliced(place, 1);
  return entries.with(place, { base, name: base.name, text: base.text, isRemoved: true });
}

export function putBack(entries: readonly Entry[], place: number): Entry[] {
  const { base } = entries[place] ?? {};
  return base ? reworded(entries, place, base) : [...entries];
}

export function moved(entries: readonly Entry[], place: number, by: 1 | -1): Entry[] {
  const [entry, neighbour] = [entries[place], entries[place + by]];
  return entry && neighbour ? entries.with(place, neighbour).with(place + by, entry) : [...entries];
}
