import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { MARSH } from '../testing/marsh';
import { readBook } from './atlas';
import { locationIn } from './book';
import {
  at,
  copyOfBook,
  editBook,
  moveIn,
  putInteraction,
  recordOfBook,
  removeInteraction,
} from './edits';
import {
  addLocation,
  addPath,
  endsOf,
  makeStart,
  removeLocation,
  setEnd,
} from './edits-of-the-map';
import { flawsIn } from './flaws';
import { interactionSchema } from './interaction';
import { linksIn, reachedFrom } from './links';
import { OUR_BOOK_IDS, ourBook } from './our-books';

const bookOf = (body) => readBook({ kind: 'book', id: 'marsh', name: 'The Marsh', body });
const marsh = bookOf(MARSH);
const ids = (list) => list.map(({ id }) => id);
const ways = (book, id) => locationIn(book, id).paths.map(({ to }) => to);
const after = (book, ...edits) =>
  edits.reduce((each, edit) => produce(each, (draft) => void edit(draft)), book);
const adding = (id, from) => (book) => addLocation(book, { id, name: id }, from);
const removing = (id) => at(id, (location, book) => removeLocation(book, location));
const flaws = (book) => flawsIn(book, { hasCreature: () => true });

describe('saving an edit', () => {
  const ours = ourBook(OUR_BOOK_IDS[0]);

  test('copies one of ours under its own id, but only once something changes', () => {
    expect(editBook(ours, null, (book) => (book.name = ` ${ours.name} `))).toEqual({ changes: [] });
    const [{ before, from, after }] = editBook(ours, null, (book) => (book.level = 9)).changes;
    expect([before, from]).toEqual([null, recordOfBook(ours)]);
    expect(readBook(after)).toEqual({ ...ours, level: 9, origin: 'edited' });
  });

  test('a copy is the GM’s own', () => {
    expect(readBook(copyOfBook(ours, 'new'))).toMatchObject({
      origin: 'own',
      name: `${ours.name} (copy)`,
      locations: ours.locations,
    });
  });

  test('refuses what does not fit, in words', () => {
    const blank = at('gate', (gate) => (gate.name = ' '));
    expect(editBook(marsh, null, blank)).toEqual({ problem: 'Give it a name.' });
  });

  test('refuses to let a book of over 4 MB grow, and lets it shrink', () => {
    const text = 'x'.repeat(2000);
    const interactions = Array.from({ length: 40 }, (_, n) => ({
      id: `i${n}`,
      name: 'A camp',
      kind: 'camp',
      text,
    }));
    const huge = bookOf({
      locations: Array.from({ length: 50 }, (_, n) => ({
        id: `l${n}`,
        name: 'A room',
        x: 0,
        y: 0,
        interactions,
      })),
    });
    expect(editBook(huge, null, adding('more', 'l0')).problem).toMatch(/^A book can hold 4 MB/);
    expect(editBook(huge, null, removing('l1')).changes).toHaveLength(1);
  });
});

describe('adding a location', () => {
  test('three in a row make a sound book that ends at the third', () => {
    const book = after(bookOf({}), adding('a', null), adding('b', 'a'), adding('c', 'b'));
    expect([ways(book, 'a'), ways(book, 'b'), ids(endsOf(book))]).toEqual([['b'], ['c'], ['c']]);
    expect(book.locations.map(({ x }) => x)).toEqual([12, 30, 48]);
    expect(flaws(book)).toEqual([]);
  });

  test('a side room leaves the end alone, and a fork’s new branch is exclusive', () => {
    const book = after(marsh, adding('bog', 'fork'));
    expect(ids(endsOf(book))).toEqual(['end']);
    expect(locationIn(book, 'fork').paths.at(-1)).toMatchObject({ to: 'bog', isExclusive: true });
  });

  test('the end goes on with the road: past a marked end, and to where two branches meet', () => {
    const marked = after(
      marsh,
      at('end', (end) => (end.isEnd = true)),
      adding('beyond', 'end'),
    );
    expect(ids(endsOf(marked))).toEqual(['beyond']);
    const forked = after(
      bookOf({}),
      adding('a', null),
      adding('b', 'a'),
      adding('c', 'a'),
      adding('d', 'c'),
    );
    const joined = after(
      forked,
      at('b', (b, book) => addPath(book, b, 'd')),
    );
    expect([ids(endsOf(forked)), ids(endsOf(joined))]).toEqual([['b'], ['d']]);
  });

  test('a hundred all find a place of their own, and one more is refused', () => {
    const edits = Array.from({ length: 100 }, (_, n) => adding(`l${n}`, `l${n - 1}`));
    const book = structuredClone(bookOf({}));
    for (const edit of edits) edit(book);
    const gaps = book.locations.flatMap((one, place) =>
      book.locations.slice(place + 1).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
    expect(editBook(book, null, adding('more', 'l0')).problem).toMatch(/100 locations at most/);
  });
});

describe('removing a location', () => {
  test('joins its neighbours, and a branch stays a branch', () => {
    expect(locationIn(after(marsh, removing('low')), 'fork').paths).toMatchObject([
      { to: 'high', isExclusive: true },
      { to: 'mill', isExclusive: true, isOneWay: true },
    ]);
    expect(ways(after(marsh, removing('fork')), 'gate')).toEqual(['high', 'low']);
  });

  test('hands on the start and the end', () => {
    const book = after(marsh, removing('gate'), removing('end'));
    expect([book.locations[0].id, ids(endsOf(book))]).toEqual(['fork', ['mill']]);
  });

  test('keeps a passage that led there, for the GM to point elsewhere', () => {
    expect(flaws(after(marsh, removing('isle')))).toMatchObject([
      { message: 'The boat leads nowhere yet.' },
    ]);
  });

  test.each([marsh, ...OUR_BOOK_IDS.map(ourBook)])('never cuts a part of $name off', (whole) => {
    const inReach = (book) => ids([...reachedFrom(book.locations[0], linksIn(book))]);
    // Each is removed first in its turn, and then the rest, down to the last.
    for (const [place] of whole.locations.entries()) {
      const order = ids([...whole.locations.slice(place), ...whole.locations.slice(0, place)]);
      order.slice(0, -1).reduce((book, id) => {
        const left = after(book, removing(id));
        expect(inReach(left)).toEqual(
          expect.arrayContaining(inReach(book).filter((each) => each !== id)),
        );
        expect(left.locations.flatMap(({ paths }) => paths.map(({ to }) => to))).not.toContain(id);
        return left;
      }, whole);
    }
  });
});

test('a new start leaves the end where it was, and ends can be added and taken away', () => {
  const ending = (id, isEnd) => at(id, (location, book) => setEnd(book, location, isEnd));
  const turned = after(
    marsh,
    at('end', (location, book) => makeStart(book, location)),
  );
  expect([turned.locations[0].id, ids(endsOf(turned))]).toEqual(['end', ['end']]);
  expect(ids(endsOf(after(marsh, ending('isle', true))))).toEqual(['isle', 'end']);
  expect(ids(endsOf(after(marsh, ending('isle', true), ending('end', false))))).toEqual(['isle']);
  expect(after(marsh, ending('isle', true), ending('isle', false))).toEqual(marsh);
});

describe('interactions', () => {
  const atGate = (edit) => ids(locationIn(after(marsh, at('gate', edit)), 'gate').interactions);

  test('a new one goes before the way on, and one that is moved stops at either end', () => {
    const camp = interactionSchema.parse({ id: 'camp', name: 'Camp', kind: 'camp' });
    expect(atGate((gate) => putInteraction(gate, camp))).toEqual([
      'toads',
      'chest',
      'tracks',
      'camp',
      'onward',
    ]);
    const shuffle = ({ interactions }) => {
      moveIn(interactions, 'toads', -1);
      moveIn(interactions, 'onward', 1);
      moveIn(interactions, 'chest', 1);
    };
    expect(atGate(shuffle)).toEqual(['toads', 'tracks', 'chest', 'onward']);
  });

  test('nothing still points at one that is removed', () => {
    const cut = (location, id) => at(location, (here, book) => removeInteraction(book, here, id));
    expect(flaws(after(marsh, cut('gate', 'toads'), cut('isle', 'jetty')))).toEqual([]);
  });
});
