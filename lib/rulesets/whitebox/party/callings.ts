import { formatNumber } from '@/lib/engine/words';
import { HIGHEST_LEVEL, type HeroSheet } from '../hero';

export interface Calling {
  name: string;
  /** The XP for level 2. */
  secondLevel: number;
  /** At level 1, and for each level after. */
  hp: [first: number, later: number];
  /** How many levels it takes to gain +2 to hit. */
  levelsPerTwo: number;
  /** At level 1. Each level takes one off. */
  save: number;
  /** In the armour that they usually start with. */
  ac: number;
  load: number;
}

const FIGHTER: Calling = {
  name: 'Fighter',
  secondLevel: 2000,
  hp: [7, 4],
  levelsPerTwo: 2,
  save: 14,
  ac: 15,
  load: 10,
};

/** House values. A class comes before a folk, so that a "Dwarf cleric" advances as a cleric. */
export const CALLINGS: readonly Calling[] = [
  FIGHTER,
  { name: 'Cleric', secondLevel: 1500, hp: [6, 3], levelsPerTwo: 4, save: 15, ac: 14, load: 8 },
  { name: 'Magic-user', secondLevel: 2500, hp: [4, 2], levelsPerTwo: 6, save: 15, ac: 10, load: 6 },
  { name: 'Thief', secondLevel: 1250, hp: [5, 2], levelsPerTwo: 4, save: 14, ac: 12, load: 7 },
  { name: 'Dwarf', secondLevel: 2200, hp: [7, 4], levelsPerTwo: 2, save: 12, ac: 15, load: 12 },
  { name: 'Elf', secondLevel: 3000, hp: [6, 3], levelsPerTwo: 3, save: 14, ac: 14, load: 8 },
];

/** As old sheets, and other games, write them. */
const OTHER_NAMES: Record<string, string[]> = {
  Fighter: ['Fighting-man', 'Fighting-woman', 'Warrior'],
  Cleric: ['Priest', 'Priestess'],
  'Magic-user': ['M-U', 'MU', 'Mage', 'Wizard'],
  Thief: ['Rogue'],
};

const LAST_DOUBLING = 9;
/** What takes someone of level 0 to level 1. */
const FIRST_LEVEL_XP = 100;

function wordsOf(text: string): string {
  return ` ${text.toLowerCase().replace(/[^a-z]+/g, ' ')} `;
}

export function findCalling(typed: string): Calling | undefined {
  return CALLINGS.find(({ name }) =>
    [name, ...(OTHER_NAMES[name] ?? [])].some((each) => wordsOf(typed).includes(wordsOf(each))),
  );
}

/** It doubles up to level 9, and each level after costs what that one did. */
export function xpForLevel(calling: string, level: number): number {
  if (level <= 1) return 0;
  const { secondLevel } = findCalling(calling) ?? FIGHTER;
  const doubled = secondLevel * 2 ** (Math.min(level, LAST_DOUBLING) - 2);
  return doubled + (Math.max(0, level - LAST_DOUBLING) * doubled) / 2;
}

export type UsualFigures = Pick<HeroSheet, 'maxHp' | 'ac' | 'attackBonus' | 'save' | 'load'>;

export function usualFigures(calling: Calling, level: number): UsualFigures {
  const gained = Math.max(0, level - 1);
  const [first, later] = calling.hp;
  return {
    maxHp: first + gained * later,
    ac: calling.ac,
    attackBonus: Math.floor((gained * 2) / calling.levelsPerTwo),
    save: Math.max(2, calling.save - gained),
    load: calling.load,
  };
}

/** One level on. Each figure moves by the calling's step, so a bonus of their own is kept. */
export function levelledUp(sheet: HeroSheet): HeroSheet {
  const calling = findCalling(sheet.calling) ?? FIGHTER;
  const level = sheet.level + 1;
  const [was, now] = [usualFigures(calling, sheet.level), usualFigures(calling, level)];
  return {
    ...sheet,
    level,
    maxHp: sheet.maxHp + calling.hp[1],
    attackBonus: sheet.attackBonus + now.attackBonus - was.attackBonus,
    save: Math.max(Math.min(2, sheet.save), sheet.save + now.save - was.save),
  };
}

export function advancement(
  { calling, level }: HeroSheet,
  xp: number,
  cap = HIGHEST_LEVEL,
): { canLevel: boolean; note: string } {
  if (level >= Math.min(cap, HIGHEST_LEVEL))
    return { canLevel: false, note: 'At the highest level' };
  const next = level + 1;
  const needed = level === 0 ? FIRST_LEVEL_XP : xpForLevel(calling, next);
  if (xp >= needed) return { canLevel: true, note: `Ready for level ${next}` };
  return { canLevel: false, note: `${formatNumber(needed - xp)} XP to level ${next}` };
}
