import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { keepAtWar } from '@/lib/engine/places/domain/testing/keep-at-war';
import { atTheKeep } from '@/lib/engine/places/testing/at-the-keep';
import { DAY_MINUTES } from '../clock';
import { findSite } from '../site';
import { withSuggestion } from './dangers';
import { proposeOrders } from './likely-orders';
import { musterOf } from './muster';
import { realmOf } from './realm';
import { sinceWords } from './turns';

test('a suggestion fills only what is blank', () => {
  const suggested = { impulse: 'To grow', portents: [{ id: 'p1', text: 'Spores' }], doom: 'Rot' };
  const newId = () => 'new';
  expect(withSuggestion({ impulse: 'To feed', portents: [], doom: '' }, suggested, newId)).toEqual({
    impulse: 'To feed',
    portents: [{ id: 'new', text: 'Spores' }],
    doom: 'Rot',
  });
  const written = { impulse: 'To feed', portents: [{ id: 'own', text: 'Bones' }], doom: 'Famine' };
  expect(withSuggestion(written, suggested, newId)).toEqual(written);
});

test('groups of one name make one asset, and none is drawn twice', () => {
  const { table, edit, residents } = atTheKeep();
  const muster = (id) => musterOf(findSite(table.prep, 'keep'), table.prep.get(id), residents());
  edit('watch', { name: 'guards' });
  edit('sleeper', { isSpecial: true });
  expect(muster('halls')).toEqual([
    { id: 'guards', name: 'Guards', type: 'force', strength: 3 },
    { id: 'priests', name: 'Priests', type: 'force', strength: 2 },
  ]);
  expect(muster('vaults')).toMatchObject([{ name: 'Sleeper', type: 'creature', strength: 5 }]);

  edit('halls', { assets: [{ ...muster('halls')[0], name: 'The garrison' }] });
  edit('priests', { members: [{ id: 'line', creatureId: 'ogre', count: '0' }] });
  expect(muster('halls')).toEqual([]);
});

test('a section with neither Treasure nor assets waits, and one with no guard mostly raises one', () => {
  const bare = atTheKeep();
  const empty = realmOf(findSite(bare.table.prep, 'keep'), bare.site());
  expect(proposeOrders(empty, seededDice(1))).toEqual([]);

  const [realm, dice] = [keepAtWar().realm(), seededDice(1)];
  const orders = Array.from({ length: 50 }, () => proposeOrders(realm, dice)).flat();
  const typesOf = (id) => orders.flatMap(({ sectionId, type }) => (sectionId === id ? type : []));
  expect(typesOf('vaults').filter((type) => type === 'raise').length).toBeGreaterThan(40);
  expect(typesOf('halls')).toContain('attack');
});

test('proposed orders never draw more from a coffer than it holds', () => {
  const keep = keepAtWar();
  keep.edit('ground', { treasure: 2 });
  keep.take({ type: 'treasure', sectionId: 'halls', fromId: 'halls', toId: 'ground', amount: 1 });
  const [realm, dice] = [keep.realm(), seededDice(1)];
  const drawers = Array.from({ length: 50 }, () =>
    proposeOrders(realm, dice)
      .flatMap(({ fromId, sectionId }) => (fromId === 'ground' ? sectionId : []))
      .join(),
  );
  expect(new Set(drawers.filter(Boolean))).toEqual(new Set(['halls', 'shrine']));
});

test('no two proposed assets have one name', () => {
  const keep = keepAtWar();
  keep.edit('ground', { treasure: 200 }).dice = seededDice('names');
  for (let turn = 0; turn < 20; turn++) keep.take(...proposeOrders(keep.realm(), keep.table.dice));
  const names = keep.assets().map(({ asset }) => asset.name);
  expect(names.length).toBeGreaterThan(6);
  expect(names).toEqual([...new Set(names)]);
});

test('sections are told apart by name', () => {
  const { table, edit, realm } = keepAtWar();
  const names = () => realm().sections.map(({ name }) => name);
  edit('pit', { name: 'The Shrine' });
  expect(names()).toEqual([
    'The halls',
    'The shrine (Ground floor)',
    'The vaults',
    'The Shrine (Below)',
  ]);
  table.unprepare('pit');
  expect(names()).toEqual(['The halls', 'The shrine', 'Below']);
});

test.each([
  [0, 'today'],
  [1, 'yesterday'],
  [6, '6 days ago'],
  [7, '1 week ago'],
  [15, '2 weeks and 1 day ago'],
  [-1, 'before the clock was set back'],
])('a turn %i days back was %s', (days, words) => {
  expect(sinceWords(20 * DAY_MINUTES, (20 + days) * DAY_MINUTES)).toBe(words);
});
