import { expect, test } from 'vitest';
import { company } from '../testing';

function cappedAt(levelCap) {
  const table = company();
  table.settings.levelCap = levelCap;
  return table;
}

test('Town sells no level past the cap, and takes no XP for it', () => {
  const table = cappedAt(2).give({ xp: 200 });
  const buying = { type: 'buyLevel', heroId: table.id('Maud') };
  table.command(buying);
  expect(table.refuses(buying)).toContain('capped at level 2');
  expect([table.actor('Maud').stats.level, table.xp('Maud')]).toEqual([2, 140]);
});

test('a recruit of a higher level joins at the cap', () => {
  const table = cappedAt(2);
  table.command({ type: 'recruit', recruitId: 'kobol' });
  expect(table.state.party.heroes.at(-1).sheet.level).toBe(2);
});
