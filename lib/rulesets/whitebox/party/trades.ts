import { sameName } from '@/lib/engine/words';
import type { HeroSheet } from '../hero';

export const TRADE_IDS = ['torchbearer', 'porter', 'man-at-arms', 'henchman'] as const;

export type TradeId = (typeof TRADE_IDS)[number];

export interface Trade {
  sheet: Pick<
    HeroSheet,
    'calling' | 'level' | 'maxHp' | 'ac' | 'save' | 'load' | 'wage' | 'loyalty'
  >;
  /** What they turn up with. */
  brings: string[];
  takesShare: boolean;
  note: string;
}

/** House values. */
export const TRADES: Record<TradeId, Trade> = {
  torchbearer: {
    sheet: {
      calling: 'Torchbearer',
      level: 0,
      maxHp: 3,
      ac: 10,
      save: 18,
      load: 6,
      wage: 20,
      loyalty: 6,
    },
    brings: ['Dagger'],
    takesShare: false,
    note: 'Holds the light, from well back.',
  },
  porter: {
    sheet: {
      calling: 'Porter',
      level: 0,
      maxHp: 4,
      ac: 10,
      save: 18,
      load: 14,
      wage: 30,
      loyalty: 6,
    },
    brings: ['Club', 'Sack'],
    takesShare: false,
    note: 'Carries the treasure out.',
  },
  'man-at-arms': {
    sheet: {
      calling: 'Man-at-arms',
      level: 1,
      maxHp: 5,
      ac: 13,
      save: 17,
      load: 8,
      wage: 100,
      loyalty: 8,
    },
    brings: ['Spear', 'Leather armour', 'Shield'],
    takesShare: false,
    note: 'Stands in the line, for pay.',
  },
  henchman: {
    sheet: {
      calling: 'Henchman',
      level: 1,
      maxHp: 6,
      ac: 14,
      save: 15,
      load: 9,
      wage: 50,
      loyalty: 9,
    },
    brings: ['Sword', 'Ring mail', 'Shield'],
    takesShare: true,
    note: 'Gains levels.',
  },
};

const NAMES = (
  'Odo Wat Hob Maud Perkin Sib Col Tibby Dob Annis Jankin Mab Noll Emmot Gib Tam Hawis Lob ' +
  'Godith Sim Bate Joss Ibbot Rafe Edda Wilkin Cecily Hamo Nan Drew Avice Larkin Meg Osbert'
).split(' ');

/** The first name from `start` on that nobody has, living or dead. Blank when all are taken. */
export function offeredName(taken: readonly string[], start: number): string {
  const free = NAMES.filter((name) => !taken.some((other) => sameName(name, other)));
  return free[start % free.length] ?? '';
}
