import { expect, test } from 'vitest';
import { findSite } from '../site';
import { keepPrep } from '../testing/keep';
import { exitMarksOf } from './exit-marks';

test('a chute leads to a room at its top, and from one at its foot', () => {
  const prep = new Map(keepPrep());
  const kitchen = prep.get('kitchen');
  const exits = kitchen.exits.map((exit) => ({ ...exit, type: 'opening', isOneWay: true }));
  const site = findSite(prep.set('kitchen', { ...kitchen, exits }), 'keep');
  const words = (levelId) => exitMarksOf(site, levelId).signposts.map((post) => post.words);
  expect(words('ground')).toContain('To 7');
  expect(words('below')).toEqual(['From 4']);
});

test('stairs to no room are not called the way out, and their note says where they go', () => {
  const prep = new Map(keepPrep());
  const kitchen = prep.get('kitchen');
  const exits = [{ ...kitchen.exits[0], toId: null, type: 'stairs', note: 'To the deeps' }];
  const site = findSite(prep.set('kitchen', { ...kitchen, exits }), 'keep');
  const post = exitMarksOf(site, 'ground').signposts.find(({ way }) => way.from.id === 'kitchen');
  expect(post).toMatchObject({ words: 'Stairs', title: 'Stairs off the map · To the deeps' });
});
