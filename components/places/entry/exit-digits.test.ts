import { expect, test } from 'vitest';
import { atTheKeep } from '@/lib/engine/places/testing/at-the-keep';
import { farEnd, findSite } from '@/lib/places/site';
import { partyDigits } from './exit-digits';

function digitsIn(keep, roomId, desk = {}) {
  const site = findSite(keep.table.prep, 'keep');
  const open = { site, state: keep.site(), room: site.room(roomId), groupId: null, ...desk };
  return [...partyDigits(open)].map(([way, digit]) => `${digit} ${farEnd(way, roomId)?.id}`);
}

test('digits belong to the party’s room, while nothing else has them', () => {
  const keep = atTheKeep();
  expect(digitsIn(keep, 'chapel')).toEqual([]);
  keep.enter('chapel');
  expect(digitsIn(keep, 'chapel')).toEqual(['1 barracks', '2 kitchen']);
  expect(digitsIn(keep, 'hall')).toEqual([]);
  expect(digitsIn(keep, 'chapel', { groupId: 'watch' })).toEqual([]);
  expect(digitsIn(keep, 'chapel', { isDrawing: true })).toEqual([]);
});

test('a secret exit has a digit once it is found, and the others keep theirs', () => {
  const keep = atTheKeep();
  const secret = { ...keep.table.prep.get('chapel').exits[0], toId: 'gate' };
  keep.edit('chapel', { exits: [secret] });
  keep.enter('chapel');
  expect(digitsIn(keep, 'chapel')).toEqual(['2 barracks', '3 kitchen']);
  const way = findSite(keep.table.prep, 'keep').ways.find(({ exit }) => exit.isSecret);
  keep.table.do({ type: 'exit.find', roomId: 'chapel', wayId: way.id });
  expect(digitsIn(keep, 'chapel')).toEqual(['1 gate', '2 barracks', '3 kitchen']);
});

test('a one-way exit has no digit from the wrong side', () => {
  const keep = atTheKeep();
  keep.enter('well');
  expect(digitsIn(keep, 'well')).toEqual([]);
});
