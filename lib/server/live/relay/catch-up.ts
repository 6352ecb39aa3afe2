// Brings this process's streams up to date with what other processes have committed.
import { db } from '../../database/database';
import { storedView } from '../../screen/stored-view';
import { campaignsListenedTo, deliver, listenerCount } from '../bus';

/** One read serves every screen of the campaign here. A stream drops a view that it has had. */
export async function catchScreensUp(campaignId: string): Promise<void> {
  if (listenerCount('screen', campaignId) === 0) return;
  const row = await db().screen.findUnique({
    where: { campaignId },
    select: { token: true, sequence: true, view: true },
  });
  if (!row) return deliver('screen', campaignId, { type: 'revoked' });
  const { token, sequence } = row;
  const view = storedView.read(row.view);
  if (view) deliver('screen', campaignId, { type: 'view', token, snapshot: { sequence, view } });
}

/** PostgreSQL keeps no notification for a process that was not listening. */
export async function catchEveryoneUp(): Promise<void> {
  for (const campaignId of campaignsListenedTo('screen')) await catchScreensUp(campaignId);
  const campaigns = await db().campaign.findMany({
    where: { id: { in: campaignsListenedTo('gm') } },
    select: { id: true, prepRevision: true },
  });
  for (const { id, prepRevision } of campaigns) deliver('gm', id, { type: 'hello', prepRevision });
}
