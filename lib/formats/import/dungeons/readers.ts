import type { DataReader } from '../reading';

export const DUNGEON_READERS: readonly DataReader[] = [];
