import { expect, test } from 'vitest';
import { factSchema } from '../records/fact';
import { notesByNight, sortFacts } from './lists';
import { isInDoubt, isOutOfReach, routesThrough, standingOf } from './routes';

const fact = (id, fields = {}) => factSchema.parse({ kind: 'fact', id, name: id, ...fields });
const knowing = (fields = {}) => ({
  factsLearned: [],
  routesClosed: [],
  scenesTicked: [],
  isDeleted: () => false,
  ...fields,
});
const ids = (records) => records.map(({ id }) => id);

const clue = fact('clue', { critical: true, routes: [{ id: 'way', viaId: 'mill' }] });
const way = { fact: clue, route: clue.routes[0] };
const lost = { routesClosed: [{ factId: 'clue', routeId: 'way', as: 'lost' }] };
const learned = { factsLearned: [{ factId: 'clue', sessionId: null }] };

test.each([
  ['its route is lost', clue, lost, true],
  ['its scene is deleted', clue, { isDeleted: (id) => id === 'mill' }, true],
  ['its route is open', clue, {}, false],
  ['its scene is only played', clue, { scenesTicked: ['mill'] }, false],
  ['it is learned', clue, { ...lost, ...learned }, false],
  ['it is not critical', { ...clue, critical: false }, lost, false],
  ['it never had a route', { ...clue, routes: [] }, {}, false],
  ['another fact lost a route of that id', { ...clue, id: 'other' }, lost, false],
])('whether a fact is out of reach when %s', (_, record, known, expected) => {
  expect(isOutOfReach(record, knowing(known))).toBe(expected);
});

test('a route stays found when its scene is deleted', () => {
  const routesClosed = [{ factId: 'clue', routeId: 'way', as: 'found' }];
  expect(standingOf(way, knowing({ routesClosed, isDeleted: () => true }))).toBe('found');
});

test('a played scene puts its routes in doubt until they are answered for', () => {
  const played = { scenesTicked: ['mill'] };
  const states = [{}, played, { ...played, ...lost }, { ...played, ...learned }];
  expect(states.map((known) => isInDoubt(way, knowing(known)))).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(routesThrough([fact('other'), clue], 'mill')).toEqual([way]);
});

test('unlearned facts carry forward, and later ones wait', () => {
  const nights = [1, 2, 3].map((number) => ({ id: `night-${number}`, number }));
  const facts = [
    fact('old', { sessionId: 'night-1' }),
    fact('any'),
    fact('vital', { sessionId: 'night-2', critical: true }),
    fact('orphan', { sessionId: 'deleted' }),
    fact('next', { sessionId: 'night-3' }),
    fact('early', { sessionId: 'night-3' }),
    fact('known'),
  ];
  const factsLearned = ['known', 'deleted', 'early'].map((factId) => ({ factId }));
  const lists = sortFacts(facts, nights, nights[1], { factsLearned });
  expect(ids(lists.left)).toEqual(['vital', 'any', 'old', 'orphan']);
  expect(ids(lists.later)).toEqual(['next']);
  expect(ids(lists.learned)).toEqual(['early', 'known']);
});

test('notes go by night, newest first', () => {
  const notes = ['one', 'one', 'two', null].map((sessionId, at) => ({ id: at, at, sessionId }));
  expect([...notesByNight(notes)].map(([night, own]) => [night, ids(own)])).toEqual([
    [null, [3]],
    ['two', [2]],
    ['one', [1, 0]],
  ]);
});
