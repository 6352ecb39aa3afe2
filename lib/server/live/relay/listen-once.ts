import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { onDoubtfulCommit } from '../../database/database';
import { clientSettings } from '../../database/postgres/connect';
import { forgetOldReports, noteScreensElsewhere, REPORT_EVERY_MS } from '../audience';
import { campaignsListenedTo, deliver, listenerCount } from '../bus';
import { catchEveryoneUp, catchScreensUp } from './catch-up';
import { CHANNEL, fromPayload, toPayload } from './messages';

/** A cut cable raises no error, and shows only as a report that gets no answer. */
const ANSWER_WITHIN_MS = 5000;

const NOTIFY_EACH = 'SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload';

async function hear(payload: string): Promise<void> {
  const message = fromPayload(payload);
  switch (message?.about) {
    case 'gm':
      return deliver('gm', message.campaignId, message.notice);
    case 'screen':
      return catchScreensUp(message.campaignId);
    case 'audience':
      return noteScreensElsewhere(message.campaignId, message.from, message.screens);
  }
}

/** With nothing to report it still asks, which is what tests the connection. */
async function reportAudiences(client: pg.Client, signal: AbortSignal): Promise<never> {
  let before: string[] = [];
  for (;;) {
    const watched = campaignsListenedTo('screen');
    const payloads = [...new Set([...before, ...watched])].map((campaignId) =>
      toPayload({ about: 'audience', campaignId, screens: listenerCount('screen', campaignId) }),
    );
    await client.query(NOTIFY_EACH, [CHANNEL, payloads]);
    before = watched;
    forgetOldReports();
    await pause(REPORT_EVERY_MS, undefined, { signal });
  }
}

/**
 * Listens on one connection. It throws as soon as anything may have been missed, or `stopping` is
 * aborted, and calls `onListening` once every stream here has caught up.
 */
export async function listenOnce(
  url: string,
  stopping: AbortSignal,
  onListening: () => void,
): Promise<never> {
  const client = new pg.Client({ ...clientSettings(url), query_timeout: ANSWER_WITHIN_MS });
  const ending = new AbortController();
  const end = (reason: unknown): void => ending.abort(reason);
  stopping.addEventListener('abort', end);
  client.on('error', end);
  // This process passes over its own notifications, which would be the only word of that commit.
  const stopDoubting = onDoubtfulCommit(end);
  client.on('notification', ({ payload = '' }) => void hear(payload).catch(end));
  try {
    await client.connect();
    // Listening comes before catching up, so that nothing falls between the two.
    await client.query(`LISTEN ${CHANNEL}`);
    await catchEveryoneUp();
    onListening();
    return await reportAudiences(client, ending.signal);
  } catch (error) {
    throw ending.signal.reason ?? error;
  } finally {
    stopping.removeEventListener('abort', end);
    stopDoubting();
    // A dead connection may never say that it has closed.
    void client.end().catch(() => undefined);
  }
}
