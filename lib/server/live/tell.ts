// A notice is part of its transaction: every process hears it if that commits, and none if not.
import type { GmNotice } from '@/lib/formats/table-update';
import { afterCommit, type Transaction } from '../database/database';
import { deliver, type ScreenNotice } from './bus';
import { notifyOthers } from './relay/messages';

export async function tellGm(tx: Transaction, campaignId: string, notice: GmNotice): Promise<void> {
  afterCommit(tx, () => deliver('gm', campaignId, notice));
  await notifyOthers(tx, { about: 'gm', campaignId, notice });
}

export async function tellScreens(
  tx: Transaction,
  campaignId: string,
  notice: ScreenNotice,
): Promise<void> {
  afterCommit(tx, () => deliver('screen', campaignId, notice));
  await notifyOthers(tx, { about: 'screen', campaignId });
}
