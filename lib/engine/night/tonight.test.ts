import { expect, test } from 'vitest';
import { session } from '../testing';
import { tonightOf } from './tonight';

const sessions = [3, 1, 2].map(session);
const ended = (...numbers) => numbers.map((n) => ({ sessionId: `night-${n}`, endedAt: 1 }));

test.each([
  ['the first, before any is played', null, [], 1],
  ['the one after the latest played', null, ended(2), 3],
  ['the one under way', 'night-1', ended(2), 1],
  ['the last, once all are played', null, ended(1, 2, 3), 3],
])('tonight is %s', (_, sessionId, played, number) => {
  expect(tonightOf(sessions, { sessionId, played }).number).toBe(number);
});

test('a campaign with no sessions has no tonight', () => {
  expect(tonightOf([], { sessionId: null, played: [] })).toBeNull();
});
