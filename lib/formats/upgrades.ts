// How what one release stored becomes what the next reads. See docs/reference/stored-formats.md.
import type { ListPrefix, SingleKey } from '@/lib/engine/state/documents';

/** Each thing that is stored as JSON. A table document goes by its key, or its key's prefix. */
export type StoredKind =
  | SingleKey
  | ListPrefix
  | 'record'
  | 'fallout'
  | 'settings'
  | 'frozen'
  | 'history'
  | 'events'
  | 'saveSummary'
  | 'showing';

/** Takes one format to the next. A kind that it leaves out is read as it stands. */
export type Upgrade = Partial<Record<StoredKind, (old: unknown) => unknown>>;

/** The first takes format 1 to format 2. Add only to the end, and never edit a released one. */
export const UPGRADES: readonly Upgrade[] = [];
