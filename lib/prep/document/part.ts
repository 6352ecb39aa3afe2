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
  /** Blank for the text above the first heading. */
  slot?: string;
  /** Which of several slots with that name, from 0. */
  nth?: number;
  /** A slot that is not written yet goes above the first of these. A fight page's need not say. */
  slotsBelow?: readonly string[];
}

export interface Part {
  text: string;
  /** Where `text` starts in the record's Markdown. Null if it had to be rearranged. */
  offset: number | null;
}

const SLOT_ORDER: readonly string[] = Object.values(FIGHT_SLOTS);

/** From the end of a slot's heading to the start of the next. */
function stretchOf(
  markdown: string,
  name: string,
  nth = 0,
): { start: number; end: number } | undefined {
  const slots = parsePage(markdown).filter(({ heading }) => heading);
  if (name === '' && nth === 0)
    return { start: 0, end: slots[0]?.heading?.start ?? markdown.length };
  const namesakes = slots.filter((slot) => findSlot([slot], name));
  const slot = namesakes[name === '' ? nth - 1 : nth];
  if (!slot?.heading) return undefined;
  const next = slots[slots.indexOf(slot) + 1];
  return { start: slot.heading.end, end: next?.heading?.start ?? markdown.length };
}

function slotPart(markdown: string, name: string, nth?: number): Part {
  const { start, end } = stretchOf(markdown, name, nth) ?? { start: 0, end: 0 };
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

export function partOf(markdown: string, { slot, nth, slotNames }: Scope): Part {
  if (slot !== undefined) return slotPart(markdown, slot, nth);
  return slotNames ? arrangedPart(markdown, slotNames) : { text: markdown, offset: 0 };
}

function fightSlotsBelow(name: string): readonly string[] {
  return SLOT_ORDER.includes(name) ? SLOT_ORDER.slice(SLOT_ORDER.indexOf(name) + 1) : [];
}

export function withNewSlot(
  markdown: string,
  name: string,
  text: string,
  below = fightSlotsBelow(name),
): string {
  const next = parsePage(markdown).find((slot) => below.some((other) => findSlot([slot], other)));
  const source = `## ${escapeLine(name)}\n\n${text}`.trimEnd();
  return insertAt(markdown, next?.heading?.start ?? markdown.length, source);
}

/** The record's Markdown with new text for the part. */
export function withPart(
  markdown: string,
  { slot, nth, slotsBelow }: Scope,
  written: string,
): string {
  if (slot === undefined) return written;
  const text = written.trimEnd();
  const stretch = stretchOf(markdown, slot, nth);
  if (stretch) return replaceBlock(markdown, stretch, text);
  return text ? withNewSlot(markdown, slot, text, slotsBelow) : markdown;
}
