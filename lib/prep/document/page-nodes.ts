// What the page format has and plain Markdown lacks. The HTML here is what the clipboard carries.
import { Mark, Node, type Attribute } from '@tiptap/core';
import { SAFE_ADDRESS } from '../markdown/safe-address';

/** An attribute that rides through the clipboard as `data-NAME`. */
function carried(name: string, blank: string | null = null): Attribute {
  return {
    default: blank,
    parseHTML: (element) => element.getAttribute(`data-${name}`),
    renderHTML: (attributes) => ({ [`data-${name}`]: attributes[name] }),
  };
}

/** The HTML of a node, which is known again by its `data-part`. */
function drawnAs(tag: string, part: string, isLeaf = false): Partial<Node['config']> {
  return {
    parseHTML: () => [{ tag: `${tag}[data-part="${part}"]`, priority: 60 }],
    renderHTML({ HTMLAttributes }) {
      const attributes = { ...HTMLAttributes, 'data-part': part };
      return isLeaf ? [tag, attributes] : [tag, attributes, 0];
    },
  };
}

const INLINE_ATOM = { group: 'inline', inline: true, atom: true };
/** These stand only at the top level of a page. */
const PAGE_ATOM = { group: 'pagePart', atom: true };

export const Page = Node.create({ name: 'doc', topNode: true, content: '(block | pagePart)+' });

export const SlotHeading = Node.create({
  name: 'slotHeading',
  ...PAGE_ATOM,
  selectable: false,
  addAttributes: () => ({ name: { default: '' }, note: { default: '' } }),
  renderHTML: ({ node }) => ['h2', String(node.attrs.name)],
});

export const Placed = Node.create({
  name: 'placed',
  ...PAGE_ATOM,
  ...drawnAs('div', 'placed', true),
  addAttributes: () => ({ id: carried('id', '') }),
});

/** Markdown that the editor has no model of. It can be moved or deleted, and is never rewritten. */
export const Kept = Node.create({
  name: 'kept',
  ...PAGE_ATOM,
  ...drawnAs('div', 'kept', true),
  addAttributes: () => ({ source: carried('source', '') }),
});

export const RecordLink = Node.create({
  name: 'recordLink',
  ...INLINE_ATOM,
  ...drawnAs('span', 'link', true),
  addAttributes: () => ({
    target: carried('target', ''),
    shown: carried('shown'),
    placed: { default: false, rendered: false },
  }),
});

/** An image on another host, which is named and never fetched. */
export const RemoteImage = Node.create({
  name: 'remoteImage',
  ...INLINE_ATOM,
  ...drawnAs('span', 'image', true),
  addAttributes: () => ({ url: carried('url', ''), alt: carried('alt'), title: carried('title') }),
});

export const WebLink = Mark.create({
  name: 'link',
  inclusive: false,
  addAttributes: () => ({ href: { default: '' }, title: { default: null } }),
  parseHTML: () => [
    { tag: 'a[href]', getAttrs: (link) => SAFE_ADDRESS.test(link.getAttribute('href')!) && null },
  ],
  renderHTML({ mark }) {
    const href = String(mark.attrs.href);
    return SAFE_ADDRESS.test(href) ? ['a', { href, rel: 'noreferrer' }, 0] : ['span', 0];
  },
});

export const ReadAloud = Node.create({
  name: 'readAloud',
  group: 'pagePart',
  content: 'boxTitle boxBody cue*',
  isolating: true,
  ...drawnAs('div', 'box'),
  // The asides are JSON. They are shown, and written back as they were read.
  addAttributes: () => ({ id: carried('id', ''), asides: carried('asides', '[]') }),
});

export const BoxTitle = Node.create({
  name: 'boxTitle',
  content: '(text | recordLink | remoteImage)*',
  isolating: true,
  ...drawnAs('div', 'title'),
});

export const BoxBody = Node.create({
  name: 'boxBody',
  content: 'block+ layer*',
  isolating: true,
  selectable: false,
  ...drawnAs('div', 'spoken'),
});

export const Layer = Node.create({
  name: 'layer',
  content: 'condition block+',
  isolating: true,
  ...drawnAs('div', 'layer'),
});

export const Condition = Node.create({
  name: 'condition',
  content: 'text*',
  marks: '',
  isolating: true,
  ...drawnAs('div', 'condition'),
});

export const Cue = Node.create({
  name: 'cue',
  content: '(text | recordLink | remoteImage)*',
  isolating: true,
  ...drawnAs('div', 'cue'),
  addAttributes: () => ({ check: carried('check') }),
});
