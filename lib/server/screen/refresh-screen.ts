import type { Receipt } from '@/lib/engine/history';
import { storedFormat } from '@/lib/formats/stored-json';
import { buildView } from '@/lib/screen/build-view';
import { showingSchema, type ScreenStatus, type Showing } from '@/lib/screen/showing';
import type { Transaction } from '../database/database';
import { findLiveRow } from '../history/history-rows';
import { nameCut } from '../images/named-cuts';
import { tellScreens } from '../live/tell';
import { backdropAsOf, type Backdrop } from '../table/backdrop';
import { asTable, type StoredTable } from '../table/open-table';
import { readScreenRow, writeScreenRow } from './screen-row';
import { storedView } from './stored-view';

export const storedShowing = storedFormat(showingSchema, 'showing');

/** Stands for a view that is not built yet. */
export const NO_VIEW = 'null';

export interface ScreenRefresh {
  status: ScreenStatus;
  viewChanged: boolean;
}

export interface RefreshOptions {
  change?: (showing: Showing) => Showing;
  /** Rebuilds even during a hidden combatant's turn. */
  afresh?: boolean;
}

async function shownReceipt(
  tx: Transaction,
  tableId: string,
  { subject }: Showing,
): Promise<Receipt | null> {
  if (!('receiptId' in subject) || !subject.receiptId) return null;
  const row = await findLiveRow(tx, tableId, subject.receiptId);
  return row?.body.kind === 'receipt' ? row.body : null;
}

/**
 * Rebuilds the public view, inside the transaction that holds the table's lock. If only secrets
 * changed, nothing at all goes out.
 */
export async function refreshScreen(
  tx: Transaction,
  backdrop: Backdrop,
  table: StoredTable,
  { change, afresh = false }: RefreshOptions = {},
): Promise<ScreenRefresh> {
  const row = await readScreenRow(tx, backdrop.campaign.id);
  const { campaign, rules, prep, binned } = await backdropAsOf(tx, backdrop, row);
  const stored = storedShowing.read(row.showing);
  const showing = change?.(stored) ?? stored;
  const view = buildView({
    campaign,
    table: asTable(table, rules),
    prep,
    binned,
    showing,
    receipt: await shownReceipt(tx, table.id, showing),
    before: afresh ? null : storedView.read(row.view),
    nameCut: (cut) => nameCut(campaign.id, cut),
  });

  const data = { showing: storedShowing.write(showing), view: storedView.write(view) };
  const viewChanged = data.view !== row.view;
  const sequence = viewChanged ? row.sequence + 1 : row.sequence;
  if (viewChanged || data.showing !== row.showing) {
    await writeScreenRow(tx, campaign.id, { ...data, sequence });
  }
  if (viewChanged) {
    const snapshot = { sequence, view };
    await tellScreens(tx, campaign.id, { type: 'view', token: row.token, snapshot });
  }
  return { status: { showing, view, sequence }, viewChanged };
}
