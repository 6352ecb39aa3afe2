import type { ScreenLink } from '@/lib/formats/screen-link';
import { reachableOrigin } from '../addresses';
import { now } from '../clock';
import { db } from '../database/database';
import { newToken } from '../entropy';
import { listenerCount, publish } from '../live/bus';

export function screenPath(token: string): string {
  return `/screen/${token}`;
}

export async function readLink(request: Request, campaignId: string): Promise<ScreenLink> {
  const { token, code, codeExpiresAt } = await db().screen.findUniqueOrThrow({
    where: { campaignId },
    select: { token: true, code: true, codeExpiresAt: true },
  });
  const secondsLeft = Math.ceil(((codeExpiresAt?.getTime() ?? 0) - now()) / 1000);
  return {
    ...reachableOrigin(request),
    path: screenPath(token),
    code: code && secondsLeft > 0 ? { letters: code, secondsLeft } : null,
    watching: listenerCount('screen', campaignId),
  };
}

/** The TV code goes too, or it would lead whoever knew it to the new link. */
export async function revokeLink(campaignId: string): Promise<void> {
  await db().screen.update({
    where: { campaignId },
    data: { token: newToken(), code: null, codeExpiresAt: null },
  });
  publish('screen', campaignId, { type: 'revoked' });
}
