import { allDocuments } from '@/lib/engine/state/documents';
import type { TableUpdate } from '@/lib/formats/table-update';
import { transaction, type Campaign } from '../database/database';
import { refreshScreen } from '../screen/refresh-screen';
import { backdropOf } from './backdrop';
import { readLog } from './log-entries';
import { openTable } from './open-table';

/** The whole table, for a browser that has just opened it or has fallen behind. */
export async function readTable(campaign: Campaign): Promise<TableUpdate> {
  const backdrop = await backdropOf(campaign);
  const { table, screen, entries } = await transaction(async (tx) => {
    const opened = await openTable(tx, campaign.id);
    return {
      table: opened,
      // Mends a view left behind by a crash between a prep save and its refresh.
      screen: await refreshScreen(tx, backdrop, opened),
      entries: await readLog(campaign.id, {}, tx),
    };
  });
  return {
    revision: table.revision,
    isWhole: true,
    documents: allDocuments(table.state),
    frozen: Object.fromEntries(table.frozen),
    entries,
    undo: table.undo,
    redo: table.redo,
    screen: screen.status,
  };
}
