import { expect, test } from 'vitest';
import { warren } from '@/lib/places/testing/warren';
import { viewsInUse } from './views-in-use';

test.each([
  [[], 'map', []],
  [[], 'fronts', ['fronts']],
  [[{ id: 'level', treasure: 0 }], 'map', ['stock']],
  [[{ id: 's0', tags: [{ aspect: 'nature', name: 'Cult' }] }], 'map', ['stock']],
  [[{ id: 's0', danger: { doom: 'It wakes.' } }], 'stock', ['stock', 'fronts']],
  [[{ id: 'level', assets: [{ id: 'a', name: 'Ogre', strength: 2 }] }], 'key', ['fronts']],
])('a site with %j, open at its %s, adds the tabs %j', (more, open, added) => {
  const { site, kit } = warren({ rooms: 1, treasure: null, more });
  expect(viewsInUse(site, kit.state.domain, open)).toEqual([
    'map',
    'key',
    'roster',
    'sheet',
    ...added,
  ]);
});

test('a domain turn keeps the Fronts tab, though no danger is written', () => {
  const { site, kit } = warren({ rooms: 1, treasure: null });
  const reports = [{ number: 1, at: 0, news: [], precedence: '' }];
  expect(viewsInUse(site, { ...kit.state.domain, reports }, 'key')).toContain('fronts');
});
