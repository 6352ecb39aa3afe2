import { EditorState, Selection } from '@tiptap/pm/state';
import { expect, test } from 'vitest';
import { pasteWithComments } from './paste-comments';
import { readPastedMarkdown } from './pasted';
import { schema } from './testing/pages';

const read = (text) => readPastedMarkdown(text, schema, () => undefined, { evenIfPlain: true });

/** The page's blocks, after a paste at the end of its first. */
function pasted(page, text) {
  const doc = schema.node('doc', null, read(page).content);
  const selection = Selection.near(doc.resolve(doc.firstChild.nodeSize), -1);
  const { tr } = EditorState.create({ doc, selection });
  if (!pasteWithComments(tr, text, read, () => '')) return undefined;
  return tr.doc.children.map(({ type, textContent }) => [type.name, textContent]);
}

test('a comment pasted into a read-aloud goes below it', () => {
  expect(pasted('> [!read-aloud]\n> Dark.\n\n^b', 'Cold. %%she did it%% Wet.')).toEqual([
    ['readAloud', 'Dark.Cold. Wet.'],
    ['paragraph', 'GM’s note: she did it'],
  ]);
});

test('a pasted read-aloud leaves its comment outside', () => {
  expect(pasted('Hall', '> [!read-aloud]\n> Cold. <!-- she\n> did it -->\n\n^b')).toEqual([
    ['paragraph', 'Hall'],
    ['readAloud', 'Cold.'],
    ['paragraph', 'GM’s note: she did it'],
  ]);
});

test('code has no comments', () => {
  expect(pasted('Hall', 'Type `%%a%%`\n\n```\n<!-- b -->\n```')).toBeUndefined();
});
