import type { PrepPage } from '../records/page';

export const SHEET_SLOTS = {
  where: 'Where we are',
  opening: 'Opening',
  scenes: 'Scenes',
  npcs: 'NPCs',
  monsters: 'Monsters',
  numbers: 'Numbers',
  rewards: 'Rewards',
} as const;

export const READ_SLOTS = {
  purpose: 'Purpose',
  atmosphere: 'Atmosphere',
  scenes: 'Scenes',
  developments: 'Developments',
  behind: 'Behind the screen',
} as const;

export const FIGHT_SLOTS = {
  glance: 'At a glance',
  monsters: 'Monsters',
  environment: 'Environment',
  ending: 'Ending',
} as const;

/** Each kind of page's slots, in order. */
export const SLOT_NAMES: Record<PrepPage['role'], readonly string[]> = {
  'one-sheet': Object.values(SHEET_SLOTS),
  'prep-read': Object.values(READ_SLOTS),
};

/** Stands between a slot's name and the note beside it. */
export const NOTE_MARK = ' · ';
