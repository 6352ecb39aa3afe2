import { getSchema } from '@tiptap/core';
import fc from 'fast-check';
import { pageExtensions } from '../schema';

export const schema = getSchema(pageExtensions());

const joined = (parts, maxLength) =>
  fc.array(parts, { minLength: 1, maxLength }).map((all) => all.join(''));

const TRICKY = [
  ...['*', '**', '_', '~~', '`', '[[', ']]', '![[x]]', '[[x]]', '[!cue]', '<script>', '&amp;'],
  ...['#', '## ', '|', '^id', '\\', '- ', '1. ', '> ', '---', '=', ':-', '!', '(', '[ ] ', '.'],
];

/** What a GM might type, with every character that Markdown gives a meaning to. */
export const typed = joined(fc.constantFrom('mill', 'é🐝', 'a', ' ', ' ', '\u00a0', ...TRICKY), 5);

const WRITTEN = [
  'The *wheel*   turns,\nand __so__ on.',
  'Setext\n======',
  '## Purpose · a note',
  '## Scenes',
  '###   Odd heading ###',
  '* one\n* two\n    * deep',
  '- loose\n\n- [x] list',
  '  3) three\n  4) four',
  '- - nested first',
  '> quoted\nlazily',
  '| a | b |\n|:--|--:|\n| [[x\\|y]] | 2 | extra |',
  '```js title\ncode\n```',
  '~~~\nnever closed',
  '    indented code',
  '***',
  '![[scene-1]]',
  '![[a]] ![[b]]\n![[c]]',
  '> [!read-aloud] 1. The *gate*\n> Words.\n>\n> > [!layer] If wet\n> > More.\n>\n> > [!cue] [[check]] now\n>\n> > [!note] Mine\n\n^gate',
  '> [!read-aloud]\n> No id.',
  '^stray',
  '<div onclick="x">html</div>',
  '[](empty) link',
  '[bad](javascript:alert(1)) ![far](https://example.com/a.png "t") **`code`**',
  'hard  \nbreak\\\nagain',
];

const gap = fc.constantFrom('\n\n', '\n\n', '\n', '\n\n\n', '\r\n\r\n', ' \n \n', '');

/** Markdown as people write it, and as nobody would. */
export const anyMarkdown = fc
  .tuple(
    fc.constantFrom('', '', '\n', '\uFEFF'),
    fc.array(fc.tuple(fc.oneof(fc.constantFrom(...WRITTEN), typed), gap), { maxLength: 7 }),
  )
  .map(([lead, blocks]) => lead + blocks.flat().join(''));

const some = (item, minLength = 1) => fc.array(item, { minLength, maxLength: 2 });
const node = (type, content, attrs = fc.constant({})) =>
  fc.record({ type: fc.constant(type), content, attrs });
const inOrder = (...parts) => fc.tuple(...parts).map((all) => all.flat());

const marks = fc.subarray([
  { type: 'bold' },
  { type: 'italic' },
  { type: 'strike' },
  { type: 'link', attrs: { href: 'https://example.com/a_(b)' } },
]);
const marked = fc.oneof(fc.constant([]), marks);
const text = fc.record({ type: fc.constant('text'), text: typed, marks: marked });
const code = fc.constantFrom('a|b', '`', '*x*').map((text) => ({
  type: 'text',
  text,
  marks: [{ type: 'code' }],
}));
const link = fc.record({
  type: fc.constant('recordLink'),
  attrs: fc.record({ target: fc.constant('npc-1'), shown: fc.constantFrom(null, 'him', 'a|[b]') }),
  marks: marked,
});
const word = fc.constant({ type: 'text', text: 'word' });
const inline = fc.oneof(text, text, link, code);
const line = inOrder(some(inline, 0), word, some(inline, 0));
const lineOrLess = fc.oneof(line, some(inline, 0));
const broken = inOrder(line, fc.constant({ type: 'hardBreak' }), line);
const paragraph = node('paragraph', fc.oneof(line, line, broken));
const row = (cell) =>
  node(
    'tableRow',
    inOrder(...[0, 1].map(() => node(cell, inOrder(node('paragraph', lineOrLess))))),
  );

function blockOf(depth) {
  const flat = [
    paragraph,
    paragraph,
    node('heading', line, fc.record({ level: fc.constantFrom(3, 4) })),
    node('table', inOrder(row('tableHeader'), some(row('tableCell'), 0))),
    fc.constant({ type: 'horizontalRule' }),
  ];
  if (depth === 0) return fc.oneof(...flat);
  const inner = fc.array(blockOf(depth - 1), { maxLength: 2 });
  const items = some(node('listItem', inOrder(paragraph, inner)));
  return fc.oneof(
    ...flat,
    node('bulletList', items),
    node('orderedList', items, fc.record({ start: fc.constantFrom(1, 4) })),
    node('blockquote', inOrder(paragraph, inner)),
  );
}

const condition = node('condition', inOrder(typed.map((text) => ({ type: 'text', text }))));
const layer = node('layer', inOrder(condition, some(blockOf(0))));
const cue = node('cue', lineOrLess, fc.record({ check: fc.constantFrom(null, 'check-1') }));
const box = node(
  'readAloud',
  inOrder(
    node('boxTitle', lineOrLess),
    node('boxBody', inOrder(some(blockOf(1)), some(layer, 0))),
    some(cue, 0),
  ),
  fc.constant({ id: 'box-1' }),
);

/** A top-level block as the editor might come to hold it. */
export const anyBlock = fc
  .oneof(
    blockOf(0),
    blockOf(0),
    blockOf(1),
    box,
    fc.constant({ type: 'placed', attrs: { id: 'fight-1' } }),
  )
  .map((json) => schema.nodeFromJSON(json));

/**
 * A node letter by letter, less what Markdown cannot hold and no reader can see: space at the ends
 * of a line, and the marks on a space.
 */
export function meaningOf(node) {
  const head = [node.type.name, { ...node.attrs }];
  if (!node.isTextblock) return [...head, ...node.children.map(meaningOf)];
  const letters = node.children.flatMap((child) => {
    const names = child.marks.map((mark) => JSON.stringify(mark)).join();
    if (child.type.name === 'hardBreak') return '\n';
    if (!child.isText) return JSON.stringify(child.attrs) + names;
    return [...child.text].map((letter) => (letter.trim() ? letter + names : letter));
  });
  return [...head, letters.join('').trim()];
}
