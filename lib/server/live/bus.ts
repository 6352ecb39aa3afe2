import { EventEmitter } from 'node:events';
import type { GmNotice } from '@/lib/formats/table-update';
import type { Snapshot } from '@/lib/screen/public-view';
import { shared } from '../shared';

export type ScreenNotice = { type: 'view'; snapshot: Snapshot } | { type: 'revoked' };

/** Two audiences on two channels, so that a GM's notice has no path to a player's stream. */
interface Channels {
  gm: GmNotice;
  screen: ScreenNotice;
}

function emitter(): EventEmitter {
  return shared('bus', () => new EventEmitter().setMaxListeners(0));
}

/** Call it only after the commit. */
export function publish<Channel extends keyof Channels>(
  channel: Channel,
  campaignId: string,
  notice: Channels[Channel],
): void {
  emitter().emit(`${channel}:${campaignId}`, notice);
}

/** Returns the function that stops listening. */
export function subscribe<Channel extends keyof Channels>(
  channel: Channel,
  campaignId: string,
  listener: (notice: Channels[Channel]) => void,
): () => void {
  const name = `${channel}:${campaignId}`;
  emitter().on(name, listener);
  return () => void emitter().off(name, listener);
}

export function listenerCount(channel: keyof Channels, campaignId: string): number {
  return emitter().listenerCount(`${channel}:${campaignId}`);
}
