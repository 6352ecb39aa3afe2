import type { Snapshot } from '@/lib/screen/public-view';
import { RequestError } from '../http';
import { requireScreen } from '../screen/find-screen';
import { openScreens } from './audience';
import { subscribe } from './bus';
import { eventStream, type Outlet } from './event-stream';

const MAX_OPEN_SCREENS = 200;

/** Whole snapshots of the public view, in rising order, until the link is revoked. */
export async function screenStream(request: Request, token: string): Promise<Response> {
  const { campaignId } = await requireScreen(token);
  if (openScreens(campaignId) >= MAX_OPEN_SCREENS) {
    throw new RequestError(429, `A campaign can have ${MAX_OPEN_SCREENS} screens open at most.`);
  }

  let latest = -1;
  function offer(outlet: Outlet<Snapshot>, snapshot: Snapshot): void {
    if (snapshot.sequence <= latest) return;
    latest = snapshot.sequence;
    outlet.send(snapshot);
  }

  return eventStream<Snapshot>(request, {
    follow: (outlet) =>
      subscribe('screen', campaignId, (notice) => {
        if (notice.type === 'revoked' || notice.token !== token) outlet.close();
        else offer(outlet, notice.snapshot);
      }),
    greet: async (outlet) => offer(outlet, (await requireScreen(token)).snapshot),
  });
}
