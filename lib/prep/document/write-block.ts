import type { Node } from '@tiptap/pm/model';
import { TableMap } from '@tiptap/pm/tables';
import type { BlockContent, ListItem, PhrasingContent, Table, TableCell } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { escapeLine, oneLine, placement, writeBox, type Cue } from '../markdown';
import { writeRecordLink, type RecordLink } from '../markdown/record-link';
import { NOTE_MARK } from '../markdown/slots';
import { writeInline } from './write-inline';

const OPTIONS: Options = {
  extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  handlers: {
    recordLink(link: RecordLink, _, state) {
      const source = writeRecordLink(link);
      // A bare bar would end the cell.
      return state.stack.includes('tableCell') ? source.replace('|', '\\|') : source;
    },
  },
  bullet: '-',
  resourceLink: true,
  unsafe: [
    // These could be taken for a box's id, for the rule under a table's head, or for a callout.
    { character: '^', inConstruct: 'phrasing' },
    { character: '|', inConstruct: 'phrasing' },
    { character: ':', atBreak: true },
    { character: '-', atBreak: true },
    { character: '!', before: '\\[', inConstruct: 'phrasing' },
  ],
};

/** Two lists that touch are told apart only by their markers. */
const OTHER_MARKERS: Options = { ...OPTIONS, bullet: '*', bulletOrdered: ')' };

function cellOf(cell: Node | null): TableCell {
  const lines = (cell?.children ?? []).map((line) => writeInline(line, true));
  const space: PhrasingContent = { type: 'text', value: ' ' };
  const children = lines.filter((line) => line.length > 0).flatMap((line) => [space, ...line]);
  return { type: 'tableCell', children: children.slice(1) };
}

/** Markdown has no merged cells, so one that was pasted leaves blanks beside and below it. */
function tableOf(table: Node): Table {
  const { map, width, height } = TableMap.get(table);
  const cellAt = (index: number): Node | null =>
    map[index] && map.indexOf(map[index]) === index ? table.nodeAt(map[index]) : null;
  const columns = Array.from({ length: width }, (_, column) => column);
  return {
    type: 'table',
    align: columns.map((column) => cellAt(column)?.attrs.align ?? null),
    children: Array.from({ length: height }, (_, row) => ({
      type: 'tableRow',
      children: columns.map((column) => cellOf(cellAt(row * width + column))),
    })),
  };
}

function itemOf(item: Node): ListItem[] {
  const children = item.children.flatMap(treeOf);
  const spread = children.slice(1).some(({ type }) => type !== 'list');
  const { checked } = item.attrs;
  return children.length > 0 ? [{ type: 'listItem', checked, spread, children }] : [];
}

/** A block with nothing in it is left out. */
function treeOf(node: Node): BlockContent[] {
  const unlessEmpty = (block: BlockContent & { children: unknown[] }): BlockContent[] =>
    block.children.length > 0 ? [block] : [];
  const { level, start, language } = node.attrs;
  switch (node.type.name) {
    case 'paragraph':
      return unlessEmpty({ type: 'paragraph', children: writeInline(node) });
    case 'heading':
      return unlessEmpty({ type: 'heading', depth: level, children: writeInline(node, true) });
    case 'blockquote':
      return unlessEmpty({ type: 'blockquote', children: node.children.flatMap(treeOf) });
    case 'bulletList':
    case 'orderedList': {
      const ordered = node.type.name === 'orderedList';
      const children = node.children.flatMap(itemOf);
      return unlessEmpty({ type: 'list', ordered, start, spread: false, children });
    }
    case 'table':
      return [tableOf(node)];
    case 'codeBlock': {
      const [lang, ...meta] = String(language ?? '').split(' ');
      return [{ type: 'code', lang, meta: meta.join(' '), value: node.textContent }];
    }
    case 'horizontalRule':
      return [{ type: 'thematicBreak' }];
    default:
      return [];
  }
}

function write(children: BlockContent[], options = OPTIONS): string {
  return toMarkdown({ type: 'root', children }, options).replace(/\n$/, '');
}

function lineOf(node: Node): string {
  return write([{ type: 'paragraph', children: writeInline(node, true) }]);
}

function cueOf(cue: Node): Cue {
  const words = lineOf(cue);
  // A link at the very start would be read as the cue's check.
  const isMistakable = !cue.attrs.check && words.startsWith('[[');
  return { checkId: cue.attrs.check, words: isMistakable ? `&#x20;${words}` : words };
}

function boxOf(box: Node): string {
  const passage = (parent: Node): string => write(parent.children.flatMap(treeOf));
  const body = box.child(1);
  return writeBox({
    id: box.attrs.id,
    title: lineOf(box.child(0)),
    spoken: passage(body),
    layers: body.children
      .filter(({ type }) => type.name === 'layer')
      .map((layer) => ({
        condition: oneLine(layer.child(0).textContent),
        spoken: passage(layer),
      })),
    cues: box.children.slice(2).map(cueOf),
    asides: JSON.parse(box.attrs.asides),
  });
}

/** One top-level block as Markdown. It is blank for a block with nothing in it. */
export function writeBlock(node: Node, hasOtherMarkers = false): string {
  const { id, source, name, note } = node.attrs;
  switch (node.type.name) {
    case 'slotHeading':
      return `## ${escapeLine(note ? name + NOTE_MARK + note : name)}`;
    case 'placed':
      return placement(id);
    case 'kept':
      return source;
    case 'readAloud':
      return boxOf(node);
    default:
      return write(treeOf(node), hasOtherMarkers ? OTHER_MARKERS : OPTIONS);
  }
}
