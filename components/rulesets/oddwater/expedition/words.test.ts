import { expect, test } from 'vitest';
import { PURSE } from '@/lib/engine/state/party';
import { atlasOf } from '@/lib/rulesets/oddwater/atlas/atlas';
import { expeditionOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import { waysFrom } from '@/lib/rulesets/oddwater/expedition/ways';
import { houseOf } from '@/lib/rulesets/oddwater/settings';
import { MarshTable } from '@/lib/rulesets/oddwater/testing/marsh';
import { chartOf } from './chart';
import { earnedBy, homecomingOf } from './homecoming-words';
import { nameApart, positionWords, receiptGist, wayWords } from './words';

const outlookOf = (table) => ({ ...expeditionOf(table, table.prep), table, house: houseOf({}) });

function wordsOfWays(table) {
  const outlook = outlookOf(table);
  return waysFrom(outlook).map((way) => wayWords(outlook, way));
}

test('names that repeat are told apart by kind, or else by number', () => {
  const interactions = [
    { id: 'a', name: 'Cask', kind: 'challenge' },
    { id: 'b', name: 'Cask', kind: 'challenge' },
    { id: 'c', name: 'Cart', kind: 'treasure' },
    { id: 'd', name: 'Cart', kind: 'travel' },
    { id: 'e', name: 'Well', kind: 'event' },
  ];
  expect(interactions.map((each) => nameApart({ interactions }, each))).toEqual([
    'Cask (1 of 2)',
    'Cask (2 of 2)',
    'Cart (treasure)',
    'Cart (travel)',
    'Well',
  ]);
});

test('a fork says what each way closes, until one is taken', () => {
  const table = new MarshTable().setOut().jump('fork');
  expect(wordsOfWays(table)).toEqual(['closes Low Road', 'closes High Road', 'The way back']);
  expect(wordsOfWays(table.go('low'))).toEqual(['no way back', 'The way back']);
  expect(wordsOfWays(table.go('fork'))).toEqual(['', 'been there', 'The way back']);
});

test('the position is named only away from the entrance', () => {
  const table = new MarshTable().setOut().jump('mill');
  expect(positionWords(outlookOf(table))).toBeNull();
  expect(positionWords(outlookOf(table.go('isle')))).toBe('Came in by The jetty');
});

test('a receipt names heroes only if they fared differently, and nets out what was taken back', () => {
  const gold = (amount) => ({ holder: PURSE, holderName: 'Purse', kind: 'coin', item: '', amount });
  const xp = (holder, amount) => ({ holder, holderName: holder, kind: 'xp', item: '', amount });
  const gist = (...lines) => receiptGist({ lines });
  expect(gist(gold(8), xp('Maud', 5), xp('Finch', 5))).toBe('+8 gold · +5 XP each');
  expect(gist(xp('Maud', 5), xp('Mule', 2))).toBe('+5 XP for Maud · +2 XP for Mule');
  expect(gist(gold(8), gold(-8))).toBe('');
});

test('the map marks where the run has been, and what it gave up', () => {
  const { book, run } = outlookOf(new MarshTable().setOut().jump('fork').go('high'));
  const { places, ways } = chartOf(book, run);
  expect(Object.fromEntries(places.map(({ id, look }) => [id, look]))).toEqual({
    gate: 'visited',
    fork: 'visited',
    high: 'here',
    low: 'closed',
    mill: 'open',
    isle: 'unvisited',
    end: 'unvisited',
  });
  expect(ways.map(({ from, to, look }) => `${from} ${to} ${look}`)).toEqual([
    'gate fork walked',
    'fork high walked',
    'fork low closed',
    'high mill plain',
    'low mill closed',
    'mill end plain',
    'mill isle plain',
  ]);
});

function finish(table, bookId) {
  table.command({ type: 'setOut', bookId });
  table.command({ type: 'finishBook', overrule: true });
  const books = atlasOf(table.prep);
  return earnedBy(table, books, homecomingOf(table, books));
}

test('a finished book tells who joined, and how the next tier stands', () => {
  const table = new MarshTable();
  // Bare copies, so that nothing written in the real books is rolled for.
  for (const { id, name, recruit } of atlasOf(table.prep).slice(0, 4)) {
    table.book({ recruit, locations: [{ id: 'end', name: 'The end', x: 0, y: 0 }] }, id, name);
  }
  expect(finish(table, 'the-forsaken-woods')).toEqual([
    'Xov has joined the Company.',
    'Advanced opens once Basic is complete in The Heart of the Forest, The Lost Dungeons and The Burning City.',
  ]);
  finish(table, 'the-burning-city');
  finish(table, 'the-lost-dungeons');
  expect(finish(table, 'the-heart-of-the-forest')).toEqual([
    'Advanced is open for The Forsaken Woods, The Heart of the Forest, The Lost Dungeons and The Burning City.',
  ]);
  expect(finish(table, 'marsh')).toEqual(['Advanced is open for The Marsh.']);
});
