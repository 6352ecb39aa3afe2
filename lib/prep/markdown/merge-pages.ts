import { diff3Merge } from 'node-diff3';
import { writeBox, type Box } from './box';
import { keysAsBefore, mergedOrder } from './match-slots';
import { parsePage } from './parse-page';
import { plainText } from './plain-text';
import { boxesOf } from './read-aloud';
import { sourceOf } from './tree';
import { escapeLine } from './write-text';

interface SlotPieces {
  heading: string[];
  /** A read-aloud and its id are one piece. */
  blocks: string[];
}

/** Slots are merged one by one, so that no block can stray under another heading. */
function slotsOf(markdown: string): Map<string, SlotPieces> {
  const slots = new Map<string, SlotPieces>();
  for (const { name, heading, blocks } of parsePage(markdown)) {
    let key = name.toLowerCase();
    while (slots.has(key)) key += '\n';
    slots.set(key, {
      heading: heading ? [sourceOf(markdown, heading)] : [],
      blocks: blocks.map((block) => sourceOf(markdown, block)),
    });
  }
  return slots;
}

function slotsAsBefore(markdown: string, before: readonly string[]): Map<string, SlotPieces> {
  const slots = slotsOf(markdown);
  const keys = keysAsBefore(before, [...slots.keys()]);
  return new Map([...slots].map(([key, pieces], index) => [keys[index] ?? key, pieces]));
}

/** Both versions, less whatever either side took out. */
function keepBoth(base: string[], mine: string[], theirs: string[]): string[] {
  const survives = (piece: string): boolean =>
    !base.includes(piece) || (mine.includes(piece) && theirs.includes(piece));
  // Each side's pieces keep their own place, so edits to neighbours stay in order.
  const placed = (pieces: string[]): { piece: string; index: number }[] =>
    pieces.map((piece, index) => ({ piece, index: Math.min(index, base.length) }));
  return [...placed(theirs), ...placed(mine).filter(({ piece }) => !theirs.includes(piece))]
    .sort((a, b) => a.index - b.index)
    .map(({ piece }) => piece)
    .filter(survives);
}

const BOX_PARTS = ['title', 'spoken', 'layers', 'cues', 'asides'] as const;

/** One read-aloud with both sides' changes, if they were made to different parts of it. */
function mergeBox(...sides: string[][]): string[] | undefined {
  const [base, mine, theirs] = sides.map(([piece = '', ...rest]) =>
    rest.length === 0 ? boxesOf(piece)[0] : undefined,
  );
  if (!base || mine?.id !== base.id || theirs?.id !== base.id) return undefined;
  const changedIn = (box: Box): (typeof BOX_PARTS)[number][] =>
    BOX_PARTS.filter((part) => JSON.stringify(box[part]) !== JSON.stringify(base[part]));
  if (changedIn(mine).some((part) => changedIn(theirs).includes(part))) return undefined;
  const own = Object.fromEntries(changedIn(mine).map((part) => [part, mine[part]]));
  return [writeBox({ ...theirs, ...own })];
}

/** Two versions of one read-aloud cannot share an id. The later gets one from its text. */
function withoutRepeats(pieces: string[]): string[] {
  const seen = new Set<string>();
  return pieces.flatMap((piece) => {
    const key = /^!\[\[[\w-]+\]\]$|(?<=\n)\^[\w-]+$/.exec(piece)?.[0];
    if (!key) return piece;
    const isRepeat = seen.has(key);
    seen.add(key);
    return isRepeat ? piece.slice(0, -key.length).trimEnd() || [] : piece;
  });
}

/** Joins two edits of one page. Where both changed a block, it is kept in both wordings. */
export function mergePages(
  base: string,
  mine: string,
  theirs: string,
): { markdown: string; keptBoth: boolean } {
  let keptBoth = false;
  const before = slotsOf(base);
  const keys = [...before.keys()];
  const slots = {
    base: before,
    mine: slotsAsBefore(mine, keys),
    theirs: slotsAsBefore(theirs, keys),
  };

  function merge(key: string, part: keyof SlotPieces): string[] {
    const of = (side: keyof typeof slots): string[] => slots[side].get(key)?.[part] ?? [];
    return diff3Merge(of('mine'), of('base'), of('theirs')).flatMap(({ ok, conflict }) => {
      if (!conflict) return ok ?? [];
      const { o, a, b } = conflict;
      const box = mergeBox(o, a, b);
      if (box) return box;
      keptBoth ||= o.some((piece) => !a.includes(piece) && !b.includes(piece));
      return keepBoth(o, a, b);
    });
  }

  const order = mergedOrder(keys, [...slots.mine.keys()], [...slots.theirs.keys()]);
  const pieces = order.flatMap((key) => {
    // A slot has one heading, so a second wording of it is kept as a line below.
    const [heading = [], ...rivals] = merge(key, 'heading');
    const asLines = rivals.map((rival) => escapeLine(plainText(rival)));
    return [heading, asLines, withoutRepeats(merge(key, 'blocks'))].flat();
  });
  return { markdown: `${pieces.join('\n\n')}\n`, keptBoth };
}
