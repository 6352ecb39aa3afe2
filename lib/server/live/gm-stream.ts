import type { GmNotice } from '@/lib/formats/table-update';
import { requireCampaign } from '../accounts/authorise';
import { subscribe } from './bus';
import { eventStream } from './event-stream';

/** The tab that made a change hears of it too, and should be left to draw its reply first. */
const AFTER_THE_REPLY_MS = 20;

/** Tells a GM's tabs what to fetch, for as long as the login and the campaign last. */
export function gmStream(request: Request, campaignId: string): Promise<Response> {
  return eventStream<GmNotice>(request, {
    follow: ({ send }) =>
      subscribe('gm', campaignId, (notice) => void setTimeout(send, AFTER_THE_REPLY_MS, notice)),
    async greet({ send }) {
      const { campaign } = await requireCampaign(request, campaignId);
      send({ type: 'hello', prepRevision: campaign.prepRevision });
    },
    check: () => requireCampaign(request, campaignId),
  });
}
