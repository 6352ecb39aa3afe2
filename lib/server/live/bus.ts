// Carries notices to the streams that are open in this process.
import { EventEmitter } from 'node:events';
import type { GmNotice } from '@/lib/formats/table-update';
import type { Snapshot } from '@/lib/screen/public-view';
import { shared } from '../one-per-process';

/** A view names the link that it is for, so a stream that missed its revoking still ends. */
export type ScreenNotice =
  { type: 'view'; token: string; snapshot: Snapshot } | { type: 'revoked' };

/** Two audiences on two channels, so that a GM's notice has no path to a player's stream. */
interface Channels {
  gm: GmNotice;
  screen: ScreenNotice;
}

function emitter(channel: keyof Channels): EventEmitter {
  return shared(`bus:${channel}`, () => new EventEmitter().setMaxListeners(0));
}

/** Only for what is committed. An operation uses `tellGm` or `tellScreens`. */
export function deliver<Channel extends keyof Channels>(
  channel: Channel,
  campaignId: string,
  notice: Channels[Channel],
): void {
  emitter(channel).emit(campaignId, notice);
}

/** Returns the function that stops listening. */
export function subscribe<Channel extends keyof Channels>(
  channel: Channel,
  campaignId: string,
  listener: (notice: Channels[Channel]) => void,
): () => void {
  const heard = emitter(channel).on(campaignId, listener);
  return () => void heard.off(campaignId, listener);
}

export function listenerCount(channel: keyof Channels, campaignId: string): number {
  return emitter(channel).listenerCount(campaignId);
}

export function campaignsListenedTo(channel: keyof Channels): string[] {
  return emitter(channel).eventNames().map(String);
}
