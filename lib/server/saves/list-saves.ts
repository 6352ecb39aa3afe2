import { saveSummarySchema } from '@/lib/engine/saves/summary';
import { SLOTS, type SaveInfo, type SaveList } from '@/lib/formats/saves';
import { storedFormat } from '@/lib/formats/stored-json';
import { transaction, type Transaction } from '../database/database';
import { lockTable } from '../table/open-table';
import { readSlots, RETURN_POINT } from './slots';

export const storedSummary = storedFormat(saveSummarySchema, 'saveSummary');

export async function readSaveList(tx: Transaction, tableId: string): Promise<SaveList> {
  const rows = await readSlots(tx, tableId);
  const saves = await tx.save.findMany({ where: { tableId }, omit: { documents: true } });

  function infoIn(slot: string, place: 'saveId' | 'earlierId'): SaveInfo | null {
    const saveId = rows.find((row) => row.slot === slot)?.[place];
    const save = saves.find(({ id }) => id === saveId);
    if (!save) return null;
    const { id, name, savedAt, summary } = save;
    return { id, name, savedAt: savedAt.getTime(), ...storedSummary.read(summary) };
  }

  return {
    slots: SLOTS.map((slot) => ({
      slot,
      save: infoIn(slot, 'saveId'),
      earlier: infoIn(slot, 'earlierId'),
    })),
    returnPoint: infoIn(RETURN_POINT, 'saveId'),
  };
}

export function listSaves(tableId: string): Promise<SaveList> {
  return transaction(async (tx) => {
    await lockTable(tx, tableId);
    return readSaveList(tx, tableId);
  });
}
