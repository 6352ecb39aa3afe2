import type { DataReader, TextReader } from '../reading';

export const TABLE_DATA_READERS: readonly DataReader[] = [];
export const TABLE_TEXT_READERS: readonly TextReader[] = [];
