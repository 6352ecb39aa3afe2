import type { HeroSheet } from '@/lib/rulesets/fifth/hero';

export type HeroNumber = 'level' | 'ac' | 'maxHp' | 'initiative' | 'passivePerception';

/** A sheet as it is being typed, when any of its numbers may be blank. */
export type HeroDraft = Omit<HeroSheet, HeroNumber> & Record<HeroNumber, number | null>;

const BLANK: HeroDraft = {
  level: 1,
  ac: null,
  maxHp: null,
  initiative: 0,
  passivePerception: 10,
  calling: '',
  saves: {},
  resistances: [],
  actions: [],
};

/** It is not parsed, since a half-typed sheet is no valid one. The server checks it when saved. */
export function heroDraftOf(sheet: unknown): HeroDraft {
  return typeof sheet === 'object' ? { ...BLANK, ...sheet } : BLANK;
}
