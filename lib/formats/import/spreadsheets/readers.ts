import type { TextReader } from '../reading';

export const SPREADSHEET_READERS: readonly TextReader[] = [];
