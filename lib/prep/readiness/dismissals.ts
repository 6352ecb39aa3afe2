import { changed, type Change } from '../change';
import { recordsOfKind, type PrepIndex } from '../records';
import type { GameSession } from '../records/session';

/** A dismissal is kept by the night on which it was made, and holds for every night. */
export function dismissedKeys(records: PrepIndex): Set<string> {
  return new Set(recordsOfKind(records, 'session').flatMap(({ dismissed }) => dismissed));
}

export function dismiss(session: GameSession, key: string): Change[] {
  return [changed(session, { dismissed: [...new Set([...session.dismissed, key])] })];
}

export function restore(sessions: readonly GameSession[], key: string): Change[] {
  return sessions
    .filter(({ dismissed }) => dismissed.includes(key))
    .map((session) =>
      changed(session, { dismissed: session.dismissed.filter((each) => each !== key) }),
    );
}
