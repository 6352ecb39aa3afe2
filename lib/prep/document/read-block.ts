import type { JSONContent } from '@tiptap/core';
import type { PhrasingContent, RootContent, Table } from 'mdast';
import { parseTree, type Box } from '../markdown';
import type { Piece } from './pieces';

type Marks = NonNullable<JSONContent['marks']>;

class NoModel extends Error {}

const MARK_NAMES = { strong: 'bold', emphasis: 'italic', delete: 'strike' } as const;
const BLANK: JSONContent = { type: 'paragraph' };

function words(value: string, marks: Marks = []): JSONContent[] {
  // A line ending in the source is only a wrap.
  return value ? [{ type: 'text', text: value.replace(/\r\n?|\n/g, ' '), marks }] : [];
}

function readInline(nodes: readonly PhrasingContent[], marks: Marks = []): JSONContent[] {
  const plus = (mark: Marks[number]): Marks => [
    ...marks.filter(({ type }) => type !== mark.type),
    mark,
  ];
  return nodes.flatMap((node): JSONContent[] => {
    switch (node.type) {
      case 'text':
        return words(node.value, marks);
      case 'inlineCode':
        return words(node.value, plus({ type: 'code' }));
      case 'strong':
      case 'emphasis':
      case 'delete':
        return readInline(node.children, plus({ type: MARK_NAMES[node.type] }));
      case 'link': {
        if (node.children.length === 0) throw new NoModel();
        const attrs = { href: node.url, title: node.title };
        return readInline(node.children, plus({ type: 'link', attrs }));
      }
      case 'break':
        return [{ type: 'hardBreak', marks }];
      case 'recordLink': {
        const { target, shown, placed } = node;
        return [{ type: 'recordLink', attrs: { target, shown, placed }, marks }];
      }
      case 'image': {
        const { url, alt, title } = node;
        return [{ type: 'remoteImage', attrs: { url, alt, title }, marks }];
      }
      default:
        throw new NoModel();
    }
  });
}

function readTable({ children: rows, align }: Table): JSONContent {
  const width = Math.max(...rows.map((row) => row.children.length));
  const content = rows.map((row, index) => ({
    type: 'tableRow',
    content: Array.from({ length: width }, (_, column) => ({
      type: index === 0 ? 'tableHeader' : 'tableCell',
      attrs: { align: align?.[column] ?? null },
      content: [{ ...BLANK, content: readInline(row.children[column]?.children ?? []) }],
    })),
  }));
  return { type: 'table', content };
}

function readAll(nodes: readonly RootContent[]): JSONContent[] {
  return nodes.length > 0 ? nodes.map(readNode) : [BLANK];
}

function readNode(node: RootContent): JSONContent {
  switch (node.type) {
    case 'paragraph':
      return { type: 'paragraph', content: readInline(node.children) };
    case 'heading':
      return { type: 'heading', attrs: { level: node.depth }, content: readInline(node.children) };
    case 'blockquote':
      return { type: 'blockquote', content: readAll(node.children) };
    case 'list':
      return node.ordered
        ? { type: 'orderedList', attrs: { start: node.start }, content: readAll(node.children) }
        : { type: 'bulletList', content: readAll(node.children) };
    case 'listItem': {
      const blocks = readAll(node.children);
      const content = blocks[0]?.type === 'paragraph' ? blocks : [BLANK, ...blocks];
      return { type: 'listItem', attrs: { checked: node.checked }, content };
    }
    case 'table':
      return readTable(node);
    case 'code': {
      const language = [node.lang, node.meta].filter(Boolean).join(' ') || null;
      const content = node.value ? [{ type: 'text', text: node.value }] : [];
      return { type: 'codeBlock', attrs: { language }, content };
    }
    case 'thematicBreak':
      return { type: 'horizontalRule' };
    default:
      throw new NoModel();
  }
}

/** The words of a title or a cue. The letter in front keeps "1. The gate" from being a list. */
export function inlineOf(line: string): PhrasingContent[] {
  const [paragraph] = parseTree(`x ${line}`).children;
  const [first, ...rest] = paragraph?.type === 'paragraph' ? paragraph.children : [];
  const value = first?.type === 'text' ? first.value.slice(1).trimStart() : '';
  return value ? [{ type: 'text', value }, ...rest] : rest;
}

function readBox({ id, title, spoken, layers, cues, asides }: Box): JSONContent {
  const passage = (markdown: string): JSONContent[] => readAll(parseTree(markdown).children);
  const layerNodes = layers.map((layer) => ({
    type: 'layer',
    content: [{ type: 'condition', content: words(layer.condition) }, ...passage(layer.spoken)],
  }));
  const cueNodes = cues.map((cue) => ({
    type: 'cue',
    attrs: { check: cue.checkId },
    content: readInline(inlineOf(cue.words)),
  }));
  return {
    type: 'readAloud',
    attrs: { id, asides: JSON.stringify(asides) },
    content: [
      { type: 'boxTitle', content: readInline(inlineOf(title)) },
      { type: 'boxBody', content: [...passage(spoken), ...layerNodes] },
      ...cueNodes,
    ],
  };
}

/** One top-level block as the editor's JSON. */
export function readBlock({ content, source }: Piece): JSONContent {
  const kept = { type: 'kept', attrs: { source } };
  try {
    switch (content.type) {
      case 'slot':
        return { type: 'slotHeading', attrs: { name: content.slot.name, note: content.slot.note } };
      case 'placed':
        return { type: 'placed', attrs: { id: content.id } };
      case 'readAloud':
        return readBox(content.box);
      case 'text':
        return readNode(content.node);
      case 'stray':
        return kept;
    }
  } catch (fault) {
    if (fault instanceof NoModel) return kept;
    throw fault;
  }
}
