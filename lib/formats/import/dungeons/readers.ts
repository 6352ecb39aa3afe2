import type { DataReader } from '../reading';
import { donjon } from './donjon';
import { watabou } from './watabou';

export const DUNGEON_READERS: readonly DataReader[] = [watabou, donjon];
