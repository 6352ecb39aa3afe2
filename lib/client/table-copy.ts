import type { Table } from '@/lib/engine/actors';
import type { LogEntry } from '@/lib/engine/log';
import type { RuleSet } from '@/lib/engine/rule-set';
import { withDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { TableUpdate } from '@/lib/formats/table-update';

const MOST_LOG_ENTRIES = 500;

/** The browser's copy of the table. It holds only what the server has committed. */
export interface TableCopy extends Pick<TableUpdate, 'revision' | 'undo' | 'redo' | 'screen'> {
  table: Table;
  frozen: Record<string, unknown>;
  /** The recent log, oldest first. */
  entries: LogEntry[];
}

export function applyUpdate(
  copy: TableCopy | null,
  update: TableUpdate,
  rules: RuleSet,
): TableCopy {
  const { revision, undo, redo, screen } = update;
  if (copy?.revision === revision) return { ...copy, screen };

  const base = update.isWhole ? null : copy;
  const state = withDocuments(base?.table.state ?? EMPTY_TABLE, update.documents);
  const frozen = { ...base?.frozen, ...update.frozen };
  const entries = [...(base?.entries ?? []), ...update.entries].slice(-MOST_LOG_ENTRIES);
  const table = { state, rules, frozen: (hash: string): unknown => frozen[hash] };
  return { revision, table, frozen, entries, undo, redo, screen };
}
