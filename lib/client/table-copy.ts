import { replaceEqualDeep } from '@tanstack/react-query';
import type { Table } from '@/lib/engine/actors';
import type { LogEntry } from '@/lib/engine/log';
import type { Rulebook } from '@/lib/engine/rule-set';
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
  rules: Rulebook,
): TableCopy {
  const { revision, undo, redo } = update;
  // Whatever is as it was stays the same object, so that nothing which shows it is drawn again.
  const screen = replaceEqualDeep(copy?.screen, update.screen);
  if (copy?.revision === revision) return { ...copy, screen };

  const base = update.isWhole ? null : copy;
  const arrived = withDocuments(base?.table.state ?? EMPTY_TABLE, update.documents);
  const state = replaceEqualDeep(copy?.table.state, arrived);
  const frozen = { ...base?.frozen, ...update.frozen };
  const entries = [...(base?.entries ?? []), ...update.entries].slice(-MOST_LOG_ENTRIES);
  const table = { state, rules, frozen: (hash: string): unknown => frozen[hash] };
  return { revision, table, frozen, entries, undo, redo, screen };
}
