// Each takes an entry's Markdown and gives the new. What the GM typed is escaped here.
import { sameName } from '@/lib/engine/words';
import { withNewSlot } from '@/lib/prep/document/part';
import {
  escapeLine,
  escapeText,
  insertAt,
  replaceBlock,
  sourceOf,
  tidy,
} from '@/lib/prep/markdown';
import { withLinks, type PickedLink } from '@/lib/prep/markdown/picked-links';
import { everyPartOf, PART_ORDER, PARTS, type EntryPart } from './parts';

/** A heading of the GM's own goes above their notes. */
export function partsBelow(name: string): readonly string[] {
  const place = PART_ORDER.findIndex((other) => sameName(other, name));
  return place < 0 ? [PARTS.notes] : PART_ORDER.slice(place + 1);
}

function findPart(markdown: string, name: string): EntryPart | undefined {
  return everyPartOf({ markdown }).find((part) => sameName(part.name, name));
}

/** With that heading at its proper place, unless it is there already. */
export function withHeading(markdown: string, name: string): string {
  return findPart(markdown, name) ? markdown : withNewSlot(markdown, name, '', partsBelow(name));
}

/** Adds whole blocks at the end of a part, which is begun if need be. */
export function addToPart(markdown: string, name: string, source: string): string {
  const part = findPart(markdown, name);
  if (!part) return withNewSlot(markdown, name, source, partsBelow(name));
  return insertAt(markdown, part.end, source);
}

export interface Feature {
  name: string;
  seen: string;
  /** What a closer look finds, a line for each. */
  closer: string;
}

function featureLines({ name, seen, closer }: Feature, picked: readonly PickedLink[]): string[] {
  const linked = (words: string): string => withLinks(escapeText(words), picked);
  const title = escapeLine(/[.:!?]$/.test(name) ? name : `${name}.`);
  const first = [name && `**${title}**`, linked(seen)].filter(Boolean).join(' ');
  const finds = tidy(closer).split('\n').filter(Boolean).map(linked);
  return first ? [first, ...finds] : finds;
}

/** It joins the list that the part ends in, with that list's own bullet. */
export function addFeature(
  markdown: string,
  feature: Feature,
  picked: readonly PickedLink[] = [],
): string {
  const [first, ...finds] = featureLines(feature, picked);
  if (!first) return markdown;
  const last = findPart(markdown, PARTS.features)?.blocks.at(-1);
  const bullet =
    last?.type === 'text' &&
    last.node.type === 'list' &&
    /^[-*+]/.exec(sourceOf(markdown, last))?.[0];
  const item = [`${bullet || '-'} ${first}`, ...finds.map((find) => `  - ${find}`)].join('\n');
  if (!bullet) return addToPart(markdown, PARTS.features, item);
  return `${markdown.slice(0, last.end)}\n${item}${markdown.slice(last.end)}`;
}

export function removePart(markdown: string, part: EntryPart): string {
  return replaceBlock(markdown, part, '').trimStart();
}

/** The text above the first heading has none to take with it, and so stays at the top. */
export function canMove({ name, nth }: EntryPart): boolean {
  return name !== '' || nth > 0;
}

/** Puts a part where another stands, which gives way towards where the first came from. */
export function movePart(markdown: string, part: EntryPart, to: EntryPart): string {
  const parts = everyPartOf({ markdown });
  const placeOf = ({ start }: EntryPart): number => parts.findIndex((one) => one.start === start);
  if (!canMove(part) || !canMove(to)) return markdown;
  const order = parts.toSpliced(placeOf(part), 1).toSpliced(placeOf(to), 0, part);
  const moved = `${order.map(({ start, end }) => markdown.slice(start, end).trimEnd()).join('\n\n')}\n`;
  // A code fence that was never closed would swallow whatever came to stand below it.
  return everyPartOf({ markdown: moved }).length === parts.length ? moved : markdown;
}
