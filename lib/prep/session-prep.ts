import type { NameOf } from './markdown/plain-text';
import { titleOf } from './record-words';
import { findRecord, type PrepIndex } from './records';
import type { PrepPage } from './records/page';
import type { GameSession } from './records/session';
import { referencesOf } from './references';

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

/** The session, its pages, what they place or link, and what those refer to in their turn. */
export function idsOfSession(records: PrepIndex, sessionId: string): string[] {
  const session = findRecord(records, 'session', sessionId);
  const pageIds = session ? [session.oneSheetId, session.prepReadId] : [];
  const referredToBy = (id: string): string[] => {
    const record = records.get(id);
    return record ? referencesOf(record) : [];
  };
  const linked = pageIds.flatMap(referredToBy);
  return [...new Set([sessionId, ...pageIds, ...linked, ...linked.flatMap(referredToBy)])];
}

export function namesIn(records: PrepIndex, unknown = 'something deleted'): NameOf {
  return (id) => {
    const record = records.get(id);
    return record ? titleOf(record, records) : unknown;
  };
}

export function inOrderOfPlay(sessions: readonly GameSession[]): GameSession[] {
  return sessions.toSorted((a, b) => a.number - b.number || a.id.localeCompare(b.id));
}
