// A thread's payments, and their reversals, share one history topic. At most one payment stands.
import { findRecord } from '@/lib/prep/records';
import { say } from '../events';
import type { HistoryRow, Receipt } from '../history';
import { standingFrom } from '../ledger/standing';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { TableState } from '../state/table-state';

type ReceiptRow = HistoryRow<Receipt>;

const TOPIC_PREFIX = 'thread:';

export function threadTopic(threadId: string): string {
  return TOPIC_PREFIX + threadId;
}

export function isSettled({ threadsSettled }: TableState['progress'], threadId: string): boolean {
  return threadsSettled.some((entry) => entry.threadId === threadId);
}

/** For each payment that stands, the receipt to reverse in order to take it back. */
export function standingPayments(history: readonly HistoryRow[]): ReceiptRow[] {
  return standingFrom(history, TOPIC_PREFIX);
}

export function markThread(
  play: Play,
  threadId: string,
  settled: boolean,
  sessionId?: string | null,
): void {
  const { progress, nights } = play.state;
  if (isSettled(progress, threadId) === settled) return;
  const others = progress.threadsSettled.filter((entry) => entry.threadId !== threadId);
  const entry = { threadId, sessionId: nights.sessionId ?? sessionId ?? null };
  progress.threadsSettled = settled ? [...others, entry] : others;
  const thread = findRecord(play.prep, 'thread', threadId);
  if (thread) tell(play, say`${settled ? 'Settled' : 'Open again'}: ${thread.name}`);
}

/** Keeps a thread in step once this receipt has been reversed in the ledger. */
export function followReversal(play: Play, { topic, sessionId }: ReceiptRow): void {
  if (!topic.startsWith(TOPIC_PREFIX)) return;
  const standing = standingPayments([...play.recalled, ...play.output.history]);
  if (standing.length > 1)
    refuse('That thread has been paid again since. It cannot be paid twice.');
  markThread(play, topic.slice(TOPIC_PREFIX.length), standing.length === 1, sessionId);
}
