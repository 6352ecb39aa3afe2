import { transaction, type Campaign, type Transaction } from '../database/database';
import { tellGm } from '../live/tell';
import { backdropOf, type Backdrop } from '../table/backdrop';
import { openTable } from '../table/open-table';
import { refreshScreen, type RefreshOptions, type ScreenRefresh } from './refresh-screen';

/** As `updateScreen`, for a change that must reach the players if it is committed at all. */
export async function updateScreenIn(
  tx: Transaction,
  backdrop: Backdrop,
  options: RefreshOptions = {},
): Promise<ScreenRefresh> {
  const { id } = backdrop.campaign;
  const screen = await refreshScreen(tx, backdrop, await openTable(tx, id), options);
  if (screen.viewChanged || options.change) await tellGm(tx, id, { type: 'screen' });
  return screen;
}

/** Brings the players' view up to date outside any command, and tells everyone who is watching. */
export async function updateScreen(
  campaign: Campaign,
  options: RefreshOptions = {},
): Promise<ScreenRefresh> {
  const backdrop = await backdropOf(campaign);
  return transaction((tx) => updateScreenIn(tx, backdrop, options));
}
