import {
  arrangeSlots,
  escapeLine,
  FIGHT_SLOTS,
  findSlot,
  insertAt,
  parsePage,
  replaceBlock,
  type PageSlot,
} from '../markdown';

/** How much of a record's text is shown: all of it, all of it under fixed headings, or one slot. */
export interface Scope {
  slotNames?: readonly string[];
  slot?: string;
}

export interface Part {
  text: string;
  /** Where `text` starts in the record's Markdown. Null if it had to be rearranged. */
  offset: number | null;
}

const SLOT_ORDER: readonly string[] = Object.values(FIGHT_SLOTS);

/** From the end of a slot's heading to the start of the next. */
function stretchOf(markdown: string, name: string): { start: number; end: number } | undefined {
  const slots = parsePage(markdown);
  const slot = findSlot(slots, name);
  if (!slot?.heading) return undefined;
  const next = slots[slots.indexOf(slot) + 1];
  return { start: slot.heading.end, end: next?.heading?.start ?? markdown.length };
}

function slotPart(markdown: string, name: string): Part {
  const { start, end } = stretchOf(markdown, name) ?? { start: 0, end: 0 };
  const under = markdown.slice(start, end);
  const gap = /^\s*\n/.exec(under)?.[0].length ?? 0;
  return { text: under.slice(gap).trimEnd(), offset: start + gap };
}

/** A page written by hand may lack a slot, or have them in another order. */
function arrangedPart(markdown: string, names: readonly string[]): Part {
  const { fixed, others } = arrangeSlots(markdown, names);
  const starts = fixed.map(({ heading }) => heading?.start ?? NaN);
  if (starts.every((start, index) => start > (starts[index - 1] ?? -1))) {
    return { text: markdown, offset: 0 };
  }
  const cuts = parsePage(markdown).flatMap(({ heading }) => heading?.start ?? []);
  const textOf = ({ name, heading }: PageSlot): string => {
    if (!heading) return `## ${escapeLine(name)}`;
    const end = cuts.find((cut) => cut > heading.start);
    return markdown.slice(heading.start, end);
  };
  const slots = [...fixed, ...others.filter(({ heading }) => heading)];
  const texts = [markdown.slice(0, cuts[0]), ...slots.map(textOf)].map((text) => text.trimEnd());
  return { text: `${texts.filter(Boolean).join('\n\n')}\n`, offset: null };
}

export function partOf(markdown: string, { slot, slotNames }: Scope): Part {
  if (slot !== undefined) return slotPart(markdown, slot);
  return slotNames ? arrangedPart(markdown, slotNames) : { text: markdown, offset: 0 };
}

function withNewSlot(markdown: string, name: string, text: string): string {
  const slots = parsePage(markdown);
  const later = SLOT_ORDER.includes(name) ? SLOT_ORDER.slice(SLOT_ORDER.indexOf(name) + 1) : [];
  const next = later.map((other) => findSlot(slots, other)).find(Boolean);
  const source = `## ${escapeLine(name)}\n\n${text}`;
  return insertAt(markdown, next?.heading?.start ?? markdown.length, source);
}

/** The record's Markdown with new text for the part. */
export function withPart(markdown: string, { slot }: Scope, written: string): string {
  if (slot === undefined) return written;
  const text = written.trimEnd();
  const stretch = stretchOf(markdown, slot);
  if (stretch) return replaceBlock(markdown, stretch, text);
  return text ? withNewSlot(markdown, slot, text) : markdown;
}
