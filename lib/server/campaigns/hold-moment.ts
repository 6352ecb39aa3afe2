// The rows of a campaign that can change, as they all stood at one moment.
import type { Prisma } from '@/generated/prisma/sqlite/client';
import { db, transaction, type Campaign } from '../database/database';
import { lockPrep } from '../prep/prep-revision';
import { readSlots, type SlotRow } from '../saves/slots';
import { lockTable } from '../table/open-table';
import { rest } from './take-turns';

export const BATCH = 200;

type PrepRow = Prisma.PrepRecordGetPayload<object>;

export interface Moment {
  campaign: Campaign;
  tableRevision: number;
  prep: PrepRow[];
  documents: { key: string; body: string }[];
  saves: Prisma.SaveGetPayload<object>[];
  slots: SlotRow[];
}

/** Every row, a batch at a time. `read` is given the last row of the batch before. */
export async function readInBatches<Row>(
  read: (last: Row | undefined) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const batch = await read(rows.at(-1));
    rows.push(...batch);
    if (batch.length < BATCH) return rows;
    await rest();
  }
}

/**
 * The prep is read first, while play goes on. One short transaction then takes the table, and
 * whatever prep has been saved meanwhile.
 */
export async function holdMoment({ id, prepRevision }: Campaign): Promise<Moment> {
  const early = await readInBatches<PrepRow>((last) =>
    db().prepRecord.findMany({
      where: { campaignId: id, id: { gt: last?.id } },
      orderBy: { id: 'asc' },
      take: BATCH,
    }),
  );

  return transaction(async (tx) => {
    const campaign = await lockPrep(tx, id);
    const revision = await lockTable(tx, id);
    // A save may mend a record in the bin without raising its revision.
    const mayDiffer = [{ revision: { gt: prepRevision } }, { deletedAt: { not: null } }];
    const late =
      campaign.prepRevision === prepRevision
        ? []
        : await tx.prepRecord.findMany({ where: { campaignId: id, OR: mayDiffer } });
    return {
      campaign,
      tableRevision: revision,
      prep: [...new Map([...early, ...late].map((row) => [row.id, row])).values()],
      documents: await tx.tableDocument.findMany({
        where: { tableId: id },
        orderBy: { key: 'asc' },
      }),
      saves: await tx.save.findMany({ where: { tableId: id }, orderBy: { id: 'asc' } }),
      slots: (await readSlots(tx, id)).sort((a, b) => (a.slot < b.slot ? -1 : 1)),
    };
  });
}
