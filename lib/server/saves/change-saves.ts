import type { NewSave, SaveList } from '@/lib/formats/saves';
import { transaction, type Campaign, type Transaction } from '../database/database';
import { RequestError } from '../http';
import { tellGm } from '../live/tell';
import { backdropOf } from '../table/backdrop';
import { openTable, type StoredTable } from '../table/open-table';
import { readSaveList } from './list-saves';
import {
  readSlots,
  RETURN_POINT,
  SAVE_IS_GONE,
  setReturnPoint,
  writeSlot,
  type SlotRow,
} from './slots';
import { writeSave } from './write-save';

/** Holds the table's lock and leaves its revision alone: none of these is a command or a step. */
function changeSaves(
  tableId: string,
  change: (tx: Transaction, table: StoredTable) => Promise<void>,
): Promise<SaveList> {
  return transaction(async (tx) => {
    await change(tx, await openTable(tx, tableId));
    await tellGm(tx, tableId, { type: 'saves' });
    return readSaveList(tx, tableId);
  });
}

async function requireSlotOf(tx: Transaction, tableId: string, id: string): Promise<SlotRow> {
  const row = (await readSlots(tx, tableId)).find(
    ({ slot, saveId, earlierId }) => slot !== RETURN_POINT && [saveId, earlierId].includes(id),
  );
  if (!row) throw new RequestError(404, SAVE_IS_GONE);
  return row;
}

/** False for a retry, and for an id that an automatic checkpoint has. */
async function claimId(tx: Transaction, tableId: string, id: string): Promise<boolean> {
  const where = { tableId, id };
  if ((await tx.saveRequest.count({ where })) > 0) return false;
  if ((await tx.save.count({ where })) > 0) return false;
  await tx.saveRequest.create({ data: where });
  return true;
}

export async function saveTable(campaign: Campaign, wanted: NewSave): Promise<SaveList> {
  const backdrop = await backdropOf(campaign);
  return changeSaves(campaign.id, async (tx, table) => {
    if (!(await claimId(tx, table.id, wanted.id))) return;
    await setReturnPoint(tx, table.id, await writeSave(tx, backdrop, table, wanted));
  });
}

export function renameSave(tableId: string, id: string, name: string): Promise<SaveList> {
  return changeSaves(tableId, async (tx) => {
    await requireSlotOf(tx, tableId, id);
    await tx.save.updateMany({ where: { tableId, id }, data: { name } });
  });
}

/** If another tab has overwritten it meanwhile, the newer save stays. */
export function deleteSave(tableId: string, id: string): Promise<SaveList> {
  return changeSaves(tableId, async (tx) => {
    const { slot, saveId } = await requireSlotOf(tx, tableId, id);
    if (saveId === id) await writeSlot(tx, tableId, { slot, saveId: null, earlierId: id });
  });
}

/** It changes places with what its slot holds, so that putting back loses nothing either. */
export function putBackSave(tableId: string, id: string): Promise<SaveList> {
  return changeSaves(tableId, async (tx) => {
    const { slot, saveId } = await requireSlotOf(tx, tableId, id);
    if (saveId !== id) await writeSlot(tx, tableId, { slot, saveId: id, earlierId: saveId });
  });
}
