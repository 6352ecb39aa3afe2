import { expect, it } from 'vitest';
import { proseOfBook } from './book-text';
import { fieldTexts } from './record-text';
import { compareVersions } from './recovery/compare-versions';

function book({ dc = 10, to = 'loc-2' } = {}) {
  const lock = { id: 'int-1', name: 'The lock', kind: 'challenge', required: true, check: { dc } };
  const locations = [
    { id: 'loc-1', name: 'The Gate', text: 'Reeds.', paths: [{ to }], interactions: [lock] },
    { id: 'loc-2', name: 'The Mill', roster: [{ creatureId: 'bog-toad' }] },
    { id: 'loc-3', name: 'The Isle' },
  ];
  return { kind: 'book', id: 'marsh', name: 'The Marsh', body: { status: 'preview', locations } };
}

const noName = () => '';

it('searches a book by its names and sentences alone', () => {
  expect(proseOfBook(book().body)).toBe('The Gate\nReeds.\nThe lock\nThe Mill\nThe Isle');
});

it('tells two versions apart in words, with no ids', () => {
  const [{ paragraphs }] = compareVersions(book(), book({ dc: 14, to: 'loc-3' }), noName, String);
  const present = paragraphs
    .filter((stretches) => stretches[0].in !== 'skipped')
    .map((stretches) =>
      stretches.flatMap((each) => (each.in === 'earlier' ? [] : each.text)).join(''),
    );
  expect(present).toEqual(['The Gate · Paths · To: The Isle', 'The lock · Check · DC: 14']);
  expect(fieldTexts(book(), noName)[1].text).toContain('The Mill · Roster · Creature: bog toad');
});

it('reads an excerpt as its name', () => {
  const excerpt = {
    kind: 'excerpt',
    id: 'one',
    name: 'The lock',
    bookId: 'marsh',
    path: ['loc-1'],
  };
  expect(fieldTexts(excerpt, noName).map(({ text }) => text)).toEqual(['The lock']);
});
