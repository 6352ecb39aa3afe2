import { EditorState, TextSelection } from '@tiptap/pm/state';
import { describe, expect, it } from 'vitest';
import { clearEachPart, crossesParts, movesWordsBetweenParts } from './box-parts';
import { readDocument } from './document';
import { pasteByParts } from './paste-in-box';
import { schema } from './testing/pages';

// Each part has letters of its own, so that a letter tells where it came from.
const box = (id) =>
  `> [!read-aloud] TT\n> bb\n>\n> - bb\n>\n> > [!layer] CC\n> > ll\n>\n> > [!cue] QQ\n\n^${id}`;
const read = (markdown) => readDocument(markdown, schema, []).doc;
const doc = read(`PP\n\n${box('one')}\n\n${box('two')}\n\n- PP\n\nPP`);
const LETTERS = { doc: 'P', boxTitle: 'T', boxBody: 'b', condition: 'C', layer: 'l', cue: 'Q' };

function strays(node, letter = 'P') {
  if (node.isText) return node.text.replaceAll(letter, '');
  return node.children.map((child) => strays(child, LETTERS[node.type.name] ?? letter)).join('');
}

const places = [...Array(doc.content.size).keys()].filter(
  (pos) => doc.resolve(pos).parent.isTextblock,
);
const select = (from, to = from) =>
  EditorState.create({ doc, selection: TextSelection.create(doc, from, to) }).tr;
const crossing = places
  .flatMap((from) => places.filter((to) => to > from).map((to) => [from, to]))
  .filter(([from, to]) => crossesParts(select(from, to).selection));
const within = (letter) => places.find((pos) => doc.textBetween(pos - 1, pos) === letter);

describe('a selection across the parts of a read-aloud', () => {
  it('loses just its own words, wherever it starts and ends', () => {
    expect(crossing.length).toBeGreaterThan(500);
    for (const [from, to] of crossing) {
      const tr = clearEachPart(select(from, to));
      tr.doc.check();
      expect(strays(tr.doc)).toBe('');
      expect(tr.doc.textContent).toBe(
        doc.textBetween(0, from) + doc.textBetween(to, doc.content.size),
      );
      expect([tr.selection.from, tr.selection.to]).toEqual([from, from]);
      expect(movesWordsBetweenParts(tr)).toBe(false);
    }
  });

  it('is caught whenever a plain deletion would join two parts', () => {
    const joins = crossing
      .map(([from, to]) => select(from, to).deleteSelection())
      .filter((tr) => strays(tr.doc) !== '');
    expect(joins.length).toBeGreaterThan(0);
    expect(joins.filter((tr) => !movesWordsBetweenParts(tr))).toHaveLength(0);
  });

  it.each(['P', 'b', 'l'])('keeps its parts when it is copied and pasted among %s', (letter) => {
    for (const [from, to] of crossing) {
      const copied = select(from, to).selection.content();
      const tr = pasteByParts(select(within(letter)), copied, () => '');
      tr.doc.check();
      expect(strays(tr.doc)).toBe('');
    }
  });
});

it.each(['P', 'b', 'l'])(
  'paragraphs copied from one part are pasted among %s as words',
  (letter) => {
    const from = read('> [!read-aloud]\n> xx\n>\n> yy\n\n^from');
    const copied = TextSelection.create(from, 6, 10).content();
    const tr = pasteByParts(select(within(letter)), copied, () => '');
    expect(tr.doc.textContent).toContain(`${letter}xy${letter}`);
    expect(movesWordsBetweenParts(tr)).toBe(false);
  },
);

describe('a paste into a title, condition or cue', () => {
  const pasted = read('one\n\n- two\\\n  three').slice(0);

  it.each(['T', 'C', 'Q'])('is one line among %s', (letter) => {
    const tr = pasteByParts(select(within(letter)), pasted, () => '');
    expect(tr.selection.$from.parent.textContent).toBe(`${letter}one two three${letter}`);
    expect(tr.doc.nodeSize).toBe(doc.nodeSize + 'one two three'.length);
  });

  it('names a record where it cannot link it', () => {
    const tr = pasteByParts(select(within('C')), read('if [[orla]] is').slice(0), () => 'Orla');
    expect(tr.selection.$from.parent.textContent).toBe('Cif Orla isC');
  });
});
