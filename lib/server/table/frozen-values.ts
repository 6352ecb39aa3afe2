import { createHash } from 'node:crypto';
import * as z from 'zod';
import { frozenNamedBy, type TableState } from '@/lib/engine/state/table-state';
import { storedFormat } from '@/lib/formats/stored-json';
import type { Transaction } from '../database/database';

export type Frozen = ReadonlyMap<string, unknown>;

export const storedValue = storedFormat(z.unknown(), 'frozen');

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

export async function writeFrozen(tx: Transaction, tableId: string, values: Frozen): Promise<void> {
  for (const [hash, value] of values) {
    await tx.frozenValue.upsert({
      where: { tableId_hash: { tableId, hash } },
      create: { tableId, hash, body: storedValue.write(value) },
      // It changes nothing, but with an empty update Prisma sends three statements for one.
      update: { hash },
      select: { hash: true },
    });
  }
}

/** Exactly the values that this state names. Only those that are not `known` are fetched. */
export async function frozenFor(
  tx: Transaction,
  tableId: string,
  state: TableState,
  known: Frozen,
): Promise<Frozen> {
  const hashes = frozenNamedBy(state);
  const values = new Map(hashes.map((hash) => [hash, known.get(hash)]));
  const missing = hashes.filter((hash) => !known.has(hash));
  if (missing.length > 0) {
    const rows = await tx.frozenValue.findMany({ where: { tableId, hash: { in: missing } } });
    for (const { hash, body } of rows) values.set(hash, storedValue.read(body));
  }
  return values;
}
