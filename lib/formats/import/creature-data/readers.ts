import type { DataReader } from '../reading';

export const CREATURE_DATA_READERS: readonly DataReader[] = [];
