import { linkedIds } from './markdown/links';
import type { NameOf } from './markdown/plain-text';
import { findRecord, type PrepIndex } from './records';
import type { PrepPage } from './records/page';
import type { GameSession } from './records/session';

/** One night's prep. `records` holds at least all that its pages place or link. */
export interface SessionPrep {
  session: GameSession;
  oneSheet: PrepPage;
  prepRead: PrepPage;
  records: PrepIndex;
}

export function findSessionPrep(records: PrepIndex, sessionId: string): SessionPrep | undefined {
  const session = findRecord(records, 'session', sessionId);
  const oneSheet = session && findRecord(records, 'page', session.oneSheetId);
  const prepRead = session && findRecord(records, 'page', session.prepReadId);
  return session && oneSheet && prepRead && { session, oneSheet, prepRead, records };
}

/** The session, its pages, what they place or link, and what their checks earn. */
export function idsOfSession(records: PrepIndex, sessionId: string): string[] {
  const session = findRecord(records, 'session', sessionId);
  const pageIds = session ? [session.oneSheetId, session.prepReadId] : [];
  const linked = pageIds.flatMap((id) =>
    linkedIds(findRecord(records, 'page', id)?.markdown ?? ''),
  );
  const earned = linked.flatMap((id) => findRecord(records, 'check', id)?.rewardId ?? []);
  return [...new Set([sessionId, ...pageIds, ...linked, ...earned])];
}

export function namesIn(records: PrepIndex): NameOf {
  return (id) => {
    const record = records.get(id);
    return record && 'name' in record ? record.name : 'something deleted';
  };
}

export function inOrderOfPlay(sessions: readonly GameSession[]): GameSession[] {
  return sessions.toSorted((a, b) => a.number - b.number || a.id.localeCompare(b.id));
}
