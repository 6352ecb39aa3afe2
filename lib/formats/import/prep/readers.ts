import type { TextReader } from '../reading';

export const PREP_READERS: readonly TextReader[] = [];
