import type { List, PhrasingContent, RootContent } from 'mdast';
import { ownText, NO_NAMES, textOfNode } from '@/lib/prep/markdown/plain-text';
import { publicTree } from '@/lib/prep/recap/public-tree';
import type { PublicBlock, PublicRun } from './public-view';

const MARKS = { strong: 'isBold', emphasis: 'isItalic', delete: 'isStruck' } as const;

function runsOf(nodes: PhrasingContent[], marks: Omit<PublicRun, 'text'> = {}): PublicRun[] {
  return nodes.flatMap((node) =>
    node.type === 'strong' || node.type === 'emphasis' || node.type === 'delete'
      ? runsOf(node.children, { ...marks, [MARKS[node.type]]: true })
      : [{ text: ownText(node, NO_NAMES), ...marks }],
  );
}

/** Lists are flat, a block to an item, so that a page can end anywhere in one. */
function itemsOf({ children, ordered, start }: List, depth: number): PublicBlock[] {
  return children.flatMap((item, index) => {
    const lines = item.children
      .filter((child) => child.type !== 'list')
      .flatMap(blocksFrom)
      .flatMap(({ runs }, place) => (place > 0 ? [{ text: '\n' }, ...runs] : runs));
    const inner = item.children.flatMap((child) =>
      child.type === 'list' ? itemsOf(child, depth + 1) : [],
    );
    const number = ordered ? (start ?? 1) + index : null;
    return [{ kind: 'item', runs: lines, depth, number }, ...inner];
  });
}

function blocksFrom(node: RootContent): PublicBlock[] {
  switch (node.type) {
    case 'heading':
    case 'paragraph':
      return [{ kind: node.type, runs: runsOf(node.children) }];
    case 'list':
      return itemsOf(node, 0);
    case 'blockquote':
      return node.children.flatMap(blocksFrom).map(({ runs }) => ({ kind: 'quote', runs }));
    case 'table':
      return node.children.map((row) => {
        const cells = row.children.map((cell) => textOfNode(cell)).filter(Boolean);
        return { kind: 'paragraph', runs: [{ text: cells.join(' · ') }] };
      });
    case 'code':
      return [{ kind: 'paragraph', runs: [{ text: node.value }] }];
    default:
      return [];
  }
}

/** Published text is sifted again, and with no names to hand, since it may have been imported. */
export function publicBlocks(markdown: string): PublicBlock[] {
  return publicTree(markdown, new Map()).children.flatMap(blocksFrom);
}
