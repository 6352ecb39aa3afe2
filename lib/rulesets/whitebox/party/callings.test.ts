import { expect, it } from 'vitest';
import { heroSheetSchema } from '../hero';
import { advancement, findCalling, levelledUp, usualFigures, xpForLevel } from './callings';

const sheet = (fields) => heroSheetSchema.parse({ maxHp: 5, ...fields });

it.each([
  ['Fighter', 1, 0],
  ['Fighter', 3, 4000],
  ['Fighter', 9, 256_000],
  ['Fighter', 11, 512_000],
  ['Dwarf cleric', 2, 1500],
  ['magic user', 2, 2500],
  ['Shelf stacker', 2, 2000],
])('a %s reaches level %i at %i XP', (calling, level, xp) => {
  expect(xpForLevel(calling, level)).toBe(xp);
});

it('tells how far the next level is', () => {
  const cleric = sheet({ calling: 'Cleric' });
  expect(advancement(cleric, 1499)).toEqual({ canLevel: false, note: '1 XP to level 2' });
  expect(advancement(cleric, 1500)).toEqual({ canLevel: true, note: 'Ready for level 2' });
  expect(advancement(cleric, 1500, 1).canLevel).toBe(false);
  expect(advancement(sheet({ level: 0 }), 0).note).toBe('100 XP to level 1');
});

it('gives the usual figures at a level', () => {
  expect(usualFigures(findCalling('Cleric'), 5)).toEqual({
    maxHp: 18,
    ac: 14,
    attackBonus: 2,
    save: 11,
    load: 8,
  });
});

it('keeps a hero’s own bonuses as they gain a level', () => {
  const dwarf = sheet({ calling: 'Dwarf', maxHp: 9, attackBonus: 1, save: 10, ac: 17 });
  expect(levelledUp(dwarf)).toEqual({ ...dwarf, level: 2, maxHp: 13, attackBonus: 2, save: 9 });
});

it.each([
  ['Fighting-Man', 'Fighter'],
  ['Dwarf fighting man', 'Fighter'],
  ['M-U', 'Magic-user'],
  ['Mummer', undefined],
])('knows %s as %s', (typed, name) => expect(findCalling(typed)?.name).toBe(name));
