import type { Slot } from '@/lib/formats/saves';
import type { Transaction } from '../database/database';

/** The slot that "discard changes" loads. It keeps its save whatever becomes of the others. */
export const RETURN_POINT = 'return';

export const SAVE_IS_GONE = 'That save has been overwritten or deleted.';

export interface SlotRow {
  slot: string;
  saveId: string | null;
  earlierId: string | null;
}

export function readSlots(tx: Transaction, tableId: string): Promise<SlotRow[]> {
  return tx.saveSlot.findMany({
    where: { tableId },
    select: { slot: true, saveId: true, earlierId: true },
  });
}

export async function readSlot(
  tx: Transaction,
  tableId: string,
  slot: Slot | typeof RETURN_POINT,
): Promise<SlotRow> {
  const rows = await readSlots(tx, tableId);
  return rows.find((row) => row.slot === slot) ?? { slot, saveId: null, earlierId: null };
}

/** Also erases any save that no slot names any more, which bounds a table at eleven of them. */
export async function writeSlot(tx: Transaction, tableId: string, row: SlotRow): Promise<void> {
  await tx.saveSlot.upsert({
    where: { tableId_slot: { tableId, slot: row.slot } },
    create: { ...row, tableId },
    update: row,
  });
  const rows = await readSlots(tx, tableId);
  const named = rows.flatMap(({ saveId, earlierId }) => [saveId ?? [], earlierId ?? []].flat());
  await tx.save.deleteMany({ where: { tableId, id: { notIn: named } } });
}

export function setReturnPoint(tx: Transaction, tableId: string, saveId: string): Promise<void> {
  return writeSlot(tx, tableId, { slot: RETURN_POINT, saveId, earlierId: null });
}
