import { summaryOf } from '@/lib/engine/saves/summary';
import { SLOT_NAMES, type Slot } from '@/lib/formats/saves';
import { now } from '../clock';
import type { Transaction } from '../database/database';
import type { Backdrop } from '../table/backdrop';
import { asTable, type StoredTable } from '../table/open-table';
import { storedSummary } from './list-saves';
import { stateOnLoading, writeState } from './saved-state';
import { readSlot, writeSlot } from './slots';

/** Copies the table into a slot, which keeps what it held to be put back. Returns the save's id. */
export async function writeSave(
  tx: Transaction,
  { rules, prep }: Backdrop,
  table: StoredTable,
  { id, slot, name }: { id: string; slot: Slot; name?: string },
): Promise<string> {
  const tableId = table.id;
  const { saveId, earlierId } = await readSlot(tx, tableId, slot);
  const held =
    saveId === null
      ? null
      : await tx.save.findUnique({ where: { tableId_id: { tableId, id: saveId } } });
  const data = {
    name: name ?? held?.name ?? SLOT_NAMES[slot],
    summary: storedSummary.write(summaryOf(asTable(table, rules), prep)),
    documents: writeState(table.state),
    savedAt: new Date(now()),
  };

  // A key pressed twice must not push the earlier save out with a copy of the new one.
  if (held && stateOnLoading(table.state, held.documents) === table.state) {
    await tx.save.updateMany({ where: { tableId, id: held.id }, data });
    return held.id;
  }
  await tx.save.create({ data: { ...data, tableId, id }, select: { id: true } });
  await writeSlot(tx, tableId, { slot, saveId: id, earlierId: saveId ?? earlierId });
  return id;
}
