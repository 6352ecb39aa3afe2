import type { Heading, Root, RootContent } from 'mdast';
import { BLOCK_ID, isBox, readBox, type Box } from './box';
import { textOfNode } from './plain-text';
import { NOTE_MARK } from './slots';
import { parseTree, sourceOf, spanOf, type Span } from './tree';

export type TextBlock = Span & { type: 'text'; node: RootContent };
export type PlacedBlock = Span & { type: 'placed'; id: string };
export type ReadAloudBlock = Span & { type: 'readAloud'; box: Box };
export type Block = TextBlock | PlacedBlock | ReadAloudBlock;

export interface PageSlot {
  /** Blank for whatever stands above the first heading. */
  name: string;
  note: string;
  heading: (Span & { node: Heading }) | null;
  blocks: Block[];
}

function openSlot(node: Heading): PageSlot {
  const [name = '', ...note] = textOfNode(node).split(NOTE_MARK.trim());
  return {
    name: name.trim(),
    note: note.join(NOTE_MARK.trim()).trim(),
    heading: { ...spanOf(node), node },
    blocks: [],
  };
}

/** People who write by hand put one record on each line, with no gap between. */
function placedIn(node: RootContent): PlacedBlock[] {
  if (node.type !== 'paragraph') return [];
  const parts = node.children.filter((child) => child.type !== 'text' || child.value.trim());
  const placed = parts.flatMap((child): PlacedBlock[] =>
    child.type === 'recordLink' && child.placed
      ? [{ type: 'placed', id: child.target, ...spanOf(child) }]
      : [],
  );
  return placed.length === parts.length ? placed : [];
}

function blockIdOf(markdown: string, node: RootContent | undefined): string | undefined {
  if (node?.type !== 'paragraph') return undefined;
  return BLOCK_ID.exec(sourceOf(markdown, spanOf(node)).trim())?.[1];
}

function blocksFrom(markdown: string, node: RootContent, next: RootContent | undefined): Block[] {
  const span = spanOf(node);
  if (blockIdOf(markdown, node)) return [];
  if (node.type === 'blockquote' && isBox(sourceOf(markdown, span))) {
    const id = blockIdOf(markdown, next);
    const end = id && next ? spanOf(next).end : span.end;
    return [{ type: 'readAloud', box: readBox(sourceOf(markdown, span), id), ...span, end }];
  }
  const placed = placedIn(node);
  return placed.length > 0 ? placed : [{ type: 'text', node, ...span }];
}

function slotsOf(markdown: string, { children: nodes }: Root): PageSlot[] {
  const slots: PageSlot[] = [];
  nodes.forEach((node, index) => {
    if (node.type === 'heading' && node.depth === 2) return void slots.push(openSlot(node));
    if (slots.length === 0) slots.push({ name: '', note: '', heading: null, blocks: [] });
    slots.at(-1)?.blocks.push(...blocksFrom(markdown, node, nodes[index + 1]));
  });
  return slots;
}

/** Every placed record on a page asks for its slots, so they are kept for as long as the tree is. */
const slotsByTree = new WeakMap<Root, readonly PageSlot[]>();

/** A page's slots as written. Never alter them. It throws a NestingError for one nested too deep. */
export function parsePage(markdown: string): readonly PageSlot[] {
  const tree = parseTree(markdown);
  const slots = slotsByTree.get(tree) ?? slotsOf(markdown, tree);
  slotsByTree.set(tree, slots);
  return slots;
}

export function findSlot(slots: readonly PageSlot[], name: string): PageSlot | undefined {
  return slots.find((slot) => slot.name.toLowerCase() === name.toLowerCase());
}

/** The fixed slots in their order, empty where the page lacks them, and then any others. */
export function arrangeSlots(
  markdown: string,
  names: readonly string[],
): { fixed: PageSlot[]; others: PageSlot[] } {
  const slots = parsePage(markdown);
  const found = names.map((name) => findSlot(slots, name));
  return {
    fixed: names.map((name, index) => ({
      ...(found[index] ?? { note: '', heading: null, blocks: [] }),
      name,
    })),
    others: slots.filter((slot) => !found.includes(slot)),
  };
}

export function blocksOf(markdown: string): Block[] {
  return parsePage(markdown).flatMap((slot) => slot.blocks);
}
