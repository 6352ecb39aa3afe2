import { transaction, type Campaign } from '../database/database';
import { publish } from '../live/bus';
import { backdropOf } from '../table/backdrop';
import { openTable } from '../table/open-table';
import {
  broadcast,
  refreshScreen,
  type RefreshOptions,
  type ScreenRefresh,
} from './refresh-screen';

/** Brings the players' view up to date outside any command, and tells everyone who is watching. */
export async function updateScreen(
  campaign: Campaign,
  options: RefreshOptions = {},
): Promise<ScreenRefresh> {
  const backdrop = await backdropOf(campaign);
  const screen = await transaction(async (tx) =>
    refreshScreen(tx, backdrop, await openTable(tx, campaign.id), options),
  );
  broadcast(campaign.id, screen);
  if (screen.viewChanged || options.change) publish('gm', campaign.id, { type: 'screen' });
  return screen;
}
