import type { TextReader } from '../reading';
import { readNote } from './read-note';

export const PREP_READERS: readonly TextReader[] = [{ format: 'Markdown notes', read: readNote }];
