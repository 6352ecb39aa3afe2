import { join, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { ChainLink } from '@/lib/engine/history';
import { walkChain } from '@/lib/engine/history-chain';
import type { Transaction } from '../database/database';

/** An undo moves a few rows and a load may move thousands, so each read reaches further. */
const FIRST_REACH = 16;
const GROWTH = 4;

/** Well within what either database takes as parameters of one statement. */
const IDS_AT_ONCE = 500;

/** That row and those before it, `reach` in all. */
async function readLinks(
  tx: Transaction,
  tableId: string,
  id: string,
  reach: number,
): Promise<ChainLink[]> {
  const rows = await tx.$queryRaw<(Omit<ChainLink, 'depth'> & { depth: number | bigint })[]>`
    WITH RECURSIVE "chain" AS (
      SELECT "id", "previousId", "depth", 1 AS "reach" FROM "HistoryRow"
      WHERE "tableId" = ${tableId} AND "id" = ${id}
      UNION ALL
      SELECT "earlier"."id", "earlier"."previousId", "earlier"."depth", "chain"."reach" + 1
      FROM "chain" CROSS JOIN "HistoryRow" AS "earlier"
      WHERE "earlier"."tableId" = ${tableId} AND "earlier"."id" = "chain"."previousId"
        AND "chain"."reach" < ${reach}
    )
    SELECT "id", "previousId", "depth" FROM "chain"`;
  return rows.map((row) => ({ ...row, depth: Number(row.depth) }));
}

function linkReader(tx: Transaction, tableId: string): (id: string) => Promise<ChainLink> {
  const known = new Map<string, ChainLink>();
  let reach = FIRST_REACH;
  return async (id) => {
    if (!known.has(id)) {
      for (const link of await readLinks(tx, tableId, id, reach)) known.set(link.id, link);
      reach *= GROWTH;
    }
    const link = known.get(id);
    if (!link) throw new Error(`The history has no row ${id}.`);
    return link;
  };
}

async function setLiveKeys(
  tx: Transaction,
  tableId: string,
  ids: readonly string[],
  liveKey: Sql,
): Promise<void> {
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    const some = join(ids.slice(start, start + IDS_AT_ONCE));
    await tx.$executeRaw`
      UPDATE "HistoryRow" SET "liveKey" = ${liveKey}
      WHERE "tableId" = ${tableId} AND "id" IN (${some})`;
  }
}

/** Voids first and revives second, since both sides may hold the same source. */
export async function moveHistory(
  tx: Transaction,
  tableId: string,
  fromId: string | null,
  toId: string | null,
): Promise<void> {
  const { toVoid, toRevive } = await walkChain(fromId, toId, linkReader(tx, tableId));
  await setLiveKeys(tx, tableId, toVoid, sql`NULL`);
  await setLiveKeys(tx, tableId, toRevive, sql`"source"`);
}
