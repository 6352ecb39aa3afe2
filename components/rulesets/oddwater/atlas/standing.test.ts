import { expect, test } from 'vitest';
import { atlasOf, findBook } from '@/lib/rulesets/oddwater/atlas/atlas';
import { OUR_BOOK_IDS } from '@/lib/rulesets/oddwater/atlas/our-books';
import { MarshTable } from '@/lib/rulesets/oddwater/testing/marsh';
import { likeliestBook, likeliestTier, placeStanding, runWords, tierStandings } from './standing';
import { waysDrawn } from './ways-drawn';

const marshOf = (table) => findBook(table.prep, 'marsh');
const wordsOf = (table) => runWords(table.company, marshOf(table), table.run);

test('the tier on offer is the next that is open, or else the last completed', () => {
  const table = new MarshTable();
  const tiersAfter = (...books) => {
    const completed = books.map((book) => ({ book, tier: 'basic' }));
    return tierStandings({ ...table.company, completed }, marshOf(table));
  };
  expect(likeliestTier(tiersAfter('marsh'))).toBe('basic');
  const opened = tiersAfter('marsh', ...OUR_BOOK_IDS.slice(0, 4));
  expect(opened.map(({ stands }) => stands)).toEqual([
    'complete',
    'open',
    'locked',
    'locked',
    'locked',
  ]);
  expect(likeliestTier(opened)).toBe('advanced');
});

test('an unfinished run says where it stands, and its book comes first', () => {
  const table = new MarshTable();
  const likeliest = () => likeliestBook(table, atlasOf(table.prep)).id;
  expect(likeliest()).toBe(OUR_BOOK_IDS[0]);
  expect(wordsOf(table.setOut().jump('fork'))).toBe('Now at The Fork · Basic · 2 of 7 locations');
  table.command({ type: 'returnToTown' });
  expect(wordsOf(table)).toBe('Left at The Fork · Basic · 2 of 7 locations');
  expect(likeliest()).toBe('marsh');
});

test('each location stands as the run has left it', () => {
  const table = new MarshTable().setOut().jump('fork').go('high');
  const book = marshOf(table);
  const standings = book.locations.slice(0, 5).map((each) => placeStanding(table, book, each));
  expect(standings).toEqual(['visited', 'visited', 'here', 'closed', 'unvisited']);
});

test('a location lists its ways out and in, with what binds them', () => {
  const book = marshOf(new MarshTable());
  const ways = waysDrawn(book, book.locations[4]);
  expect(
    ways.map(({ direction, other, notes }) => [direction, other.id, ...notes].join(' ')),
  ).toEqual([
    'To end',
    'To isle by The boat',
    'From high',
    'From low no way back',
    'From isle by The jetty',
  ]);
});
