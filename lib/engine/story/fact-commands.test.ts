import { expect, test } from 'vitest';
import { party, session, skirmish } from '../testing';

const routes = [
  { id: 'asked', viaId: 'bram' },
  { id: 'read', how: 'The ledger' },
];

function withClue(table = party(), fields = {}) {
  return table
    .prepare(session(1))
    .prepare(session(2))
    .prepare({ kind: 'npc', id: 'bram', name: 'Bram' })
    .prepare({ kind: 'fact', id: 'clue', name: 'Ada lied', critical: true, routes, ...fields });
}

const tick = (table, fields = {}) => table.do({ type: 'fact.learn', factId: 'clue', ...fields });
const mark = (table, routeId, as) => table.do({ type: 'fact.route', factId: 'clue', routeId, as });

test('a fact is learned once, on the night under way', () => {
  const table = withClue();
  table.do({ type: 'session.start', sessionId: 'night-1' });
  expect(tick(table, { sessionId: 'night-2' }).label).toBe('learning “Ada lied”');
  const { state } = table;
  tick(table);
  expect(table.state).toBe(state);
  expect(state.progress.factsLearned).toEqual([{ factId: 'clue', sessionId: 'night-1' }]);
});

test('between sessions it is filed under the night that is named', () => {
  const table = withClue();
  tick(table, { sessionId: 'night-2' });
  expect(table.state.progress.factsLearned).toEqual([{ factId: 'clue', sessionId: 'night-2' }]);
});

test('finding a route learns the fact, until the last found route is taken back', () => {
  const table = withClue();
  mark(table, 'asked', 'found');
  expect(table.told).toEqual(['The route through Bram is found: Ada lied', 'Learned: Ada lied']);
  mark(table, 'read', 'found');
  mark(table, 'asked', 'open');
  expect(table.state.progress.factsLearned).toHaveLength(1);
  mark(table, 'read', 'lost');
  expect(table.state.progress.factsLearned).toEqual([]);
});

test('unticking reopens what was found, and leaves what was lost', () => {
  const table = withClue();
  mark(table, 'asked', 'found');
  mark(table, 'read', 'lost');
  tick(table, { learned: false });
  expect(table.state.progress.routesClosed).toEqual([
    { factId: 'clue', routeId: 'read', as: 'lost' },
  ]);
});

test('the log warns when the last route closes, and not before', () => {
  const table = withClue();
  mark(table, 'read', 'lost');
  expect(table.told).toEqual(['The route “The ledger” is lost: Ada lied']);
  mark(table, 'asked', 'lost');
  expect(table.told.at(-1)).toBe('No route is left to: Ada lied');
});

test('a route through someone deleted is no way in', () => {
  const table = withClue();
  table.prep.delete('bram');
  mark(table, 'read', 'lost');
  expect(table.told.at(-1)).toBe('No route is left to: Ada lied');
});

test('the players are told nothing in mid-fight', () => {
  const table = withClue(skirmish());
  const before = table.fight;
  mark(table, 'asked', 'found');
  expect(table.fight).toBe(before);
});

test('what has left the prep is refused', () => {
  const table = withClue();
  expect(table.refusal({ type: 'fact.learn', factId: 'bram' })).toBe(
    'That fact is no longer in the prep.',
  );
  expect(table.refusal({ type: 'fact.route', factId: 'clue', routeId: 'x', as: 'lost' })).toBe(
    'That route is no longer in the prep.',
  );
});
