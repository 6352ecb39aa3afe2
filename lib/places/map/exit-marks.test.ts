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
