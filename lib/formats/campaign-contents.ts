import type { HistoryRow } from '@/lib/engine/history';
import type { LogEntry } from '@/lib/engine/log';
import type { SaveSummary } from '@/lib/engine/saves/summary';
import type { TableState } from '@/lib/engine/state/table-state';
import type { CampaignSettings } from '@/lib/prep/campaign';
import type { PrepRecord } from '@/lib/prep/records';

export interface StoredImage {
  id: string;
  mediaType: string;
  bytes: Uint8Array;
}

export interface WholeSave {
  id: string;
  name: string;
  savedAt: number;
  summary: SaveSummary;
  state: TableState;
}

export interface BinnedRecord {
  /** Records that were deleted together share a number, and a later deletion has a higher one. */
  deletion: number;
  deletedAt: number;
  record: PrepRecord;
  /** What the deletion did to other records. */
  edits: { before: PrepRecord; after: PrepRecord }[];
}

/** A whole campaign, apart from its owner, its players' screen and its undo steps. */
export interface CampaignContents {
  name: string;
  ruleSet: string;
  settings: CampaignSettings;
  records: PrepRecord[];
  /** The pixels of each image, in the bin or out of it. */
  images: StoredImage[];
  state: TableState;
  /** Stat blocks that open fights name, on the table or in a save, by hash. */
  frozen: Record<string, unknown>;
  /** The live chain, oldest first. */
  history: HistoryRow[];
  log: LogEntry[];
  saves: WholeSave[];
  slots: { slot: string; saveId: string | null; earlierId: string | null }[];
  /** Rows that are off the live chain, and that loading some save would revive. */
  voidHistory: HistoryRow[];
  bin: BinnedRecord[];
  /** Earlier versions of records. Those of one record stand oldest first. */
  versions: { savedAt: number; record: PrepRecord }[];
}
