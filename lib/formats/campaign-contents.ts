import type { HistoryRow } from '@/lib/engine/history';
import type { LogEntry } from '@/lib/engine/log';
import type { TableState } from '@/lib/engine/state/table-state';
import type { CampaignSettings } from '@/lib/prep/campaign';
import type { PrepRecord } from '@/lib/prep/records';

/** A whole campaign, apart from its owner, its player link and its undo steps. */
export interface CampaignContents {
  name: string;
  ruleSet: string;
  settings: CampaignSettings;
  records: PrepRecord[];
  images: { id: string; mediaType: string; bytes: Uint8Array }[];
  state: TableState;
  /** Stat blocks that open fights name, by hash. */
  frozen: Record<string, unknown>;
  /** The live chain, oldest first. */
  history: HistoryRow[];
  log: LogEntry[];
}
