import { expect, test } from 'vitest';
import { rosterLineSchema } from '@/lib/prep/records/planned-fight';
import { pluralOf } from '@/lib/engine/plurals';
import { lineWords } from './roster-words';

const words = (fields) =>
  lineWords(rosterLineSchema.parse({ id: 'a', creatureId: 'bandit', ...fields }), 'Bandit', 4);

test.each([
  ['Bailiff', 'Bailiffs'],
  ['Dire Wolf', 'Dire Wolves'],
  ['Harpy', 'Harpies'],
  ['Watchman', 'Watchmen'],
  ['Goblins', 'Goblins'],
  ['Lizardfolk', 'Lizardfolk'],
  ['Swarm of Bats', 'Swarms of Bats'],
  ['Gem worth 50 gp each', 'Gems worth 50 gp each'],
  ['Giant Rat (Diseased)', 'Giant Rats (Diseased)'],
  ['Shaman', 'Shamans'],
  ['Human', 'Humans'],
])('several of %s are %s', (one, many) => {
  expect(pluralOf(one)).toBe(many);
});

test('a line says where its count and its numbers come from', () => {
  expect(words({ name: 'Bailiff', count: 'PCs - 1', visibility: 'untilActs' })).toEqual({
    count: '3',
    name: 'Bailiffs',
    asides: ['PCs − 1', 'as bandit', 'hidden'],
  });
});

test('a set number of a library creature needs no brackets', () => {
  expect(words({ count: '1' })).toEqual({ count: '1', name: 'Bandit', asides: [] });
});

test('dice show as a range', () => {
  expect(words({ count: '1d4+1' })).toEqual({ count: '2–5', name: 'Bandits', asides: ['1d4+1'] });
});
