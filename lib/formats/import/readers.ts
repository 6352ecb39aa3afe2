import { CREATURE_DATA_READERS } from './creature-data/readers';
import { CREATURE_TEXT_READERS } from './creature-text/readers';
import { DUNGEON_READERS } from './dungeons/readers';
import { PREP_READERS } from './prep/readers';
import type { DataReader, TextReader } from './reading';
import { SPREADSHEET_READERS } from './spreadsheets/readers';
import { TABLE_DATA_READERS, TABLE_TEXT_READERS } from './tables/readers';

/** A record goes to the first that it fits. */
export const DATA_READERS: readonly DataReader[] = [
  ...DUNGEON_READERS,
  ...TABLE_DATA_READERS,
  ...CREATURE_DATA_READERS,
];

/** Each has its turn at a text, the most particular first. Prep takes whatever is left. */
export const TEXT_READERS: readonly TextReader[] = [
  ...SPREADSHEET_READERS,
  ...CREATURE_TEXT_READERS,
  ...TABLE_TEXT_READERS,
  ...PREP_READERS,
];
