import {
  Extension,
  Mark,
  markInputRule,
  Node,
  wrappingInputRule,
  type Extensions,
  type NodeViewRenderer,
} from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import { listIndent } from '../markdown/list-indent';
import * as page from './page-nodes';
import { typedBetween } from './typed-marks';

const PAGE_NODES = [
  page.Page,
  page.SlotHeading,
  page.Placed,
  page.Kept,
  page.RecordLink,
  page.RemoteImage,
  page.ReadAloud,
  page.BoxTitle,
  page.BoxBody,
  page.Layer,
  page.Condition,
  page.Cue,
];

const TYPED_SIGNS: Record<string, string[]> = {
  bold: ['**', '__'],
  italic: ['*', '_'],
  strike: ['~~'],
};

function fitMark(mark: Mark): Mark {
  // Markdown lets code be bold or a link.
  if (mark.name === 'code') return mark.extend({ excludes: 'code' });
  const signs = TYPED_SIGNS[mark.name] ?? [];
  return mark.extend({
    addInputRules() {
      return signs.map((sign) => markInputRule({ find: typedBetween(sign), type: this.type }));
    },
  });
}

function fitNode(node: Node): Node {
  // A heading's keys depend on the page, which adds them.
  if (node.name === 'heading')
    return node.extend({ addKeyboardShortcuts: () => ({}), addInputRules: () => [] });
  if (node.name !== 'orderedList') return node;
  return node.extend({
    // A sentence may well begin "1986. ".
    addInputRules() {
      return [wrappingInputRule({ find: /^1\.\s$/, type: this.type })];
    },
    renderHTML({ node: list }) {
      const { start } = list.attrs;
      const indent = listIndent(start);
      return ['ol', { start, style: indent && `padding-left: ${indent}` }, 0];
    },
  });
}

const TextKit = StarterKit.extend({
  addExtensions() {
    return (this.parent?.() ?? []).map((part) => {
      if (part instanceof Mark) return fitMark(part);
      return part instanceof Node ? fitNode(part) : part;
    });
  },
}).configure({
  document: false,
  link: false,
  underline: false,
  trailingNode: false,
  dropcursor: { color: 'var(--amber)', width: 2 },
});

/** The editor makes no task lists, but keeps the ticks of one that it is given. */
const Ticks = Extension.create({
  name: 'ticks',
  addGlobalAttributes: () => [
    { types: ['listItem'], attributes: { checked: { default: null, keepOnSplit: false } } },
  ],
});

/** A Markdown cell holds one line. Several paragraphs, as from a paste, are joined on saving. */
const CELL = { content: 'paragraph+' };

/** All that a page can hold. `views` draws nodes in the browser, by their names. */
export function pageExtensions(views: Record<string, NodeViewRenderer> = {}): Extensions {
  return [
    TextKit,
    Ticks,
    page.WebLink,
    Table.configure({ View: null }),
    TableRow,
    TableHeader.extend(CELL),
    TableCell.extend(CELL),
    ...PAGE_NODES.map((node) => {
      const view = views[node.name];
      return view ? node.extend({ addNodeView: () => view }) : node;
    }),
  ];
}
