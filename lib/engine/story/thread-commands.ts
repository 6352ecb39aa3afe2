import * as z from 'zod';
import { findRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import type { Thread } from '@/lib/prep/records/thread';
import { defineCommand } from '../command';
import { writeReversal } from '../ledger/reversal';
import { coinChange } from '../ledger/share-out';
import { writeReceipt } from '../ledger/write-receipt';
import type { Play } from '../play';
import { refuse } from '../refusal';
import { PURSE } from '../state/party';
import { isSettled, markThread, standingPayments, threadTopic } from './thread-payments';

function requireThread(play: Play, threadId: string): Thread {
  const thread = findRecord(play.prep, 'thread', threadId);
  return thread ?? refuse('That thread is no longer in the prep.');
}

const settleThread = defineCommand({
  schema: z.object({
    type: z.literal('thread.settle'),
    threadId: idSchema,
    /** Who pays its amount, or is paid it. Null if no coin changes hands, as when it is forgiven. */
    holder: idSchema.nullable().default(PURSE),
    /** The night that it belongs to if no game session is under way. */
    sessionId: idSchema.optional(),
  }),
  topic: ({ threadId }) => threadTopic(threadId),
  run(play, { threadId, holder, sessionId }) {
    const { name, amount, owedBy } = requireThread(play, threadId);
    if (isSettled(play.state.progress, threadId)) refuse(`“${name}” is settled already.`);
    markThread(play, threadId, true, sessionId);
    if (holder !== null && amount > 0) {
      const topic = threadTopic(threadId);
      writeReceipt(play, {
        name,
        reason: 'debt',
        changes: [coinChange(holder, owedBy === 'party' ? -amount : amount)],
        topic,
        // A payment that was reversed is still a live row, so the next needs a source of its own.
        source: `${topic}:${play.recalled.length}`,
        sessionId: play.state.nights.sessionId ?? sessionId,
      });
    }
    return `settling “${name}”`;
  },
});

const reopenThread = defineCommand({
  schema: z.object({ type: z.literal('thread.reopen'), threadId: idSchema }),
  topic: ({ threadId }) => threadTopic(threadId),
  run(play, { threadId }) {
    const { name } = requireThread(play, threadId);
    markThread(play, threadId, false);
    for (const payment of standingPayments(play.recalled)) writeReversal(play, payment);
    return `reopening “${name}”`;
  },
});

export const THREAD_COMMANDS = [settleThread, reopenThread] as const;
