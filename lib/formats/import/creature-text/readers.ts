import type { TextReader } from '../reading';

export const CREATURE_TEXT_READERS: readonly TextReader[] = [];
