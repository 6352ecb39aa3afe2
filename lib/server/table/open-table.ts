import { LRUCache } from 'lru-cache';
import type { HostedTable } from '@/lib/engine/actors';
import type { RuleSet } from '@/lib/engine/rule-set';
import { withDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE, type TableState } from '@/lib/engine/state/table-state';
import { afterCommit, plainSql, type Transaction } from '../database/database';
import { RequestError } from '../http';
import { sharedCache } from '../one-per-process';
import { frozenFor, type Frozen } from './frozen-values';
import { readDocument } from './stored-documents';
import { findStepEnds, type StepEnds } from './undo-steps';

/** A table at one revision. It is never changed in place. */
export interface StoredTable extends StepEnds {
  id: string;
  revision: number;
  state: TableState;
  frozen: Frozen;
}

/** An entry is trusted only at the revision in the locked row, so it can never be stale. */
function cache(): LRUCache<string, StoredTable> {
  return sharedCache('tables', () => new LRUCache<string, StoredTable>({ max: 200 }));
}

/** It waits for the commit, since a revision that is rolled back will be used again. */
export function rememberTable(tx: Transaction, table: StoredTable): void {
  afterCommit(tx, () => cache().set(table.id, table));
}

export function forgetTable(id: string): void {
  cache().delete(id);
}

async function loadTable(tx: Transaction, id: string, revision: number): Promise<StoredTable> {
  const rows = await tx.tableDocument.findMany({ where: { tableId: id }, orderBy: { key: 'asc' } });
  const state = withDocuments(
    EMPTY_TABLE,
    rows.map(({ key, body }) => readDocument(key, body)),
  );
  const frozen = await frozenFor(tx, id, state, new Map());
  return { id, revision, state, frozen, ...(await findStepEnds(tx, id)) };
}

/** Locks the table's row until the transaction ends, and gives the revision that it found. */
export async function lockTable(tx: Transaction, id: string, advance: 0 | 1 = 0): Promise<number> {
  const [locked] = await plainSql<{ revision: number | bigint }>(tx)`
    UPDATE "GameTable" SET "revision" = "revision" + ${advance} WHERE "id" = ${id}
    RETURNING "revision"`;
  if (!locked) throw new RequestError(404, 'There is no such campaign.');
  return Number(locked.revision) - advance;
}

/**
 * Locks the table and returns it as it stands. A command passes `advance` to claim the next
 * revision in the same statement.
 */
export async function openTable(
  tx: Transaction,
  id: string,
  advance: 0 | 1 = 0,
): Promise<StoredTable> {
  const revision = await lockTable(tx, id, advance);
  const cached = cache().get(id);
  if (cached?.revision === revision) return cached;
  const table = await loadTable(tx, id, revision);
  rememberTable(tx, table);
  return table;
}

export function asTable({ state, frozen }: StoredTable, rules: RuleSet): HostedTable {
  return { state, rules, frozen: (hash) => frozen.get(hash) };
}
