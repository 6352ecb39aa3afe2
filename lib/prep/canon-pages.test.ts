import { expect, test } from 'vitest';
import { gistOf, searchCanon } from './canon-pages';
import { canonSchema } from './records/canon';

const page = (name, fields) => canonSchema.parse({ kind: 'canon', id: 'page', name, ...fields });
const nameOf = () => 'Éowyn';

test('the gist is the first paragraph, with links by name, cut at a word', () => {
  const markdown = '## Now\n\nKept by **[[npc1]]**.\n\nMore.';
  expect(gistOf(page('Mill', { markdown }), nameOf)).toBe('Kept by Éowyn.');
  const long = page('Mill', { markdown: 'millstone '.repeat(50) });
  expect(gistOf(long, nameOf)).toMatch(/^(millstone ){17}millstone…$/);
});

test('search reads names, text, linked names and questions, and never an id', () => {
  const pages = [
    page('Weir', { questions: [{ id: 'q', text: 'Is it haunted?' }] }),
    page('Mill', { markdown: 'Kept by [[npc1]].' }),
  ];
  const found = (query) => searchCanon(pages, query, nameOf).map(({ name }) => name);
  expect(['', 'mill eowyn', 'HAUNT', 'npc1'].map(found)).toEqual([
    ['Mill', 'Weir'],
    ['Mill'],
    ['Weir'],
    [],
  ]);
});
