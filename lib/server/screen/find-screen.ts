import type { Snapshot } from '@/lib/screen/public-view';
import { db } from '../database/database';
import { RequestError } from '../http';
import { storedView } from './stored-view';
import { updateScreen } from './update-screen';

/** Only `snapshot` may go to a player. */
export interface LinkedScreen {
  campaignId: string;
  snapshot: Snapshot;
}

async function buildFirstView(campaignId: string): Promise<Snapshot> {
  const campaign = await db().campaign.findUniqueOrThrow({ where: { id: campaignId } });
  const { sequence, view } = (await updateScreen(campaign)).status;
  return { sequence, view };
}

/** The screen that a player link opens, or null. */
export async function findScreen(token: string): Promise<LinkedScreen | null> {
  if (!/^[\w-]+$/.test(token)) return null;
  const row = await db().screen.findUnique({
    where: { token },
    select: { campaignId: true, sequence: true, view: true },
  });
  if (!row) return null;
  const { campaignId, sequence } = row;
  const view = storedView.read(row.view);
  return { campaignId, snapshot: view ? { sequence, view } : await buildFirstView(campaignId) };
}

export async function requireScreen(token: string): Promise<LinkedScreen> {
  const screen = await findScreen(token);
  if (!screen) throw new RequestError(404, 'This link no longer opens a screen.');
  return screen;
}
