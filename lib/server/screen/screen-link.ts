import type { ScreenLink } from '@/lib/formats/screen-link';
import { reachableOrigin } from '../addresses';
import { now } from '../clock';
import { db, transaction } from '../database/database';
import { newToken } from '../entropy';
import { openScreens } from '../live/audience';
import { tellScreens } from '../live/tell';
import { lockTable } from '../table/open-table';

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
    watching: openScreens(campaignId),
  };
}

/** The TV code goes too, or it would lead whoever knew it to the new link. */
export function revokeLink(campaignId: string): Promise<void> {
  return transaction(async (tx) => {
    // A command under way has read the old token, and would send its view to that link.
    await lockTable(tx, campaignId);
    await tx.screen.update({
      where: { campaignId },
      data: { token: newToken(), code: null, codeExpiresAt: null },
    });
    await tellScreens(tx, campaignId, { type: 'revoked' });
  });
}
