// What the processes on one PostgreSQL database say to each other. It is ids and counts alone.
import type { GmNotice } from '@/lib/formats/table-update';
import { postgresPool, type Transaction } from '../../database/database';
import { newId } from '../../entropy';
import { shared } from '../../one-per-process';

export const CHANNEL = 'tablewright';

export type Message = { campaignId: string } & (
  | { about: 'gm'; notice: GmNotice }
  /** The screen's row has changed. A view may be far larger than a notification can be. */
  | { about: 'screen' }
  | { about: 'audience'; screens: number }
);

export type SignedMessage = Message & { from: string };

function thisProcess(): string {
  return shared('process-name', newId);
}

export function toPayload(message: Message): string {
  return JSON.stringify({ ...message, from: thisProcess() });
}

/** Undefined for this process's own messages, which PostgreSQL sends back to it. */
export function fromPayload(payload: string): SignedMessage | undefined {
  const message = JSON.parse(payload) as SignedMessage;
  return message.from === thisProcess() ? undefined : message;
}

/** PostgreSQL sends it at the commit, even if this process dies in that instant. */
export async function notifyOthers(tx: Transaction, message: Message): Promise<void> {
  if (postgresPool()) await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${toPayload(message)})`;
}
