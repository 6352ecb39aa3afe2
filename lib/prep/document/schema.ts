import { Extension, Mark, Node, type Extensions, type NodeViewRenderer } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import * as page from './page-nodes';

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

/** Markdown lets code be bold or a link. A heading's keys depend on the page, which adds them. */
const TextKit = StarterKit.extend({
  addExtensions() {
    return (this.parent?.() ?? []).map((part) => {
      if (part instanceof Mark && part.name === 'code') return part.extend({ excludes: 'code' });
      if (!(part instanceof Node) || part.name !== 'heading') return part;
      return part.extend({ addKeyboardShortcuts: () => ({}), addInputRules: () => [] });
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
