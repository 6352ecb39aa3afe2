import { tonightOf } from '@/lib/engine/night/tonight';
import type { GameSession } from '@/lib/prep/records/session';
import { db, transaction } from '../database/database';
import { prepIndex } from '../prep/prep-index';
import { openTable } from '../table/open-table';

/** Null for a campaign with no sessions, and for one that is not this GM's. */
export async function findTonight(ownerId: string, id: string): Promise<GameSession | null> {
  const campaign = await db().campaign.findUnique({ where: { id, ownerId } });
  if (!campaign) return null;
  const records = [...(await prepIndex(campaign)).values()];
  const { state } = await transaction((tx) => openTable(tx, id));
  const sessions = records.filter((record) => record.kind === 'session');
  return tonightOf(sessions, state.nights);
}
