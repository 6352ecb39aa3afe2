import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions, usePrepLoader } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import { listOf, counted } from '@/lib/engine/words';
import { created } from '@/lib/prep/change';
import type { PrepIndex, PrepRecord } from '@/lib/prep/records';
import type { GameSession } from '@/lib/prep/records/session';
import { carryForward, deleteSession, type Unused } from '@/lib/prep/session-edits';
import { findSessionPrep, idsOfSession, inOrderOfPlay } from '@/lib/prep/session-prep';
import { newSession } from '@/lib/prep/templates';

interface SessionActions {
  /** Gives the new session's id. */
  add(): Promise<string | undefined>;
  remove(session: GameSession): Promise<void>;
  /** To the next session that has not been played, which is made if there is none. */
  carry(session: GameSession, unused: Unused): Promise<void>;
}

function sessionsIn(records: PrepIndex): GameSession[] {
  return inOrderOfPlay([...records.values()].filter((record) => record.kind === 'session'));
}

function sessionAfter(sessions: GameSession[]): PrepRecord[] {
  const number = (sessions.at(-1)?.number ?? 0) + 1;
  return newSession({ number, name: `Session ${number}`, newId: newRecordId });
}

function describeUnused({ scenes, rewards, excerpts }: Unused): string {
  const parts = [
    scenes.length > 0 && counted(scenes.length, 'scene'),
    rewards.length > 0 && counted(rewards.length, 'reward'),
    excerpts.length > 0 && `${counted(excerpts.length, 'part')} of a book`,
  ];
  return listOf(parts.filter((part) => part !== false));
}

export function useSessionActions(): SessionActions {
  const { edit } = usePrepActions();
  const load = usePrepLoader();
  const { nights } = useTable().state;
  const isPlayed = ({ id }: GameSession): boolean =>
    nights.played.some(({ sessionId, endedAt }) => sessionId === id && endedAt !== null);

  return {
    async add() {
      const records = sessionAfter(sessionsIn(await load('kind=session')));
      return edit('adding a session', records.map(created)) ? records[0]?.id : undefined;
    },

    async remove({ id, name }) {
      if (nights.sessionId === id) return notify('End this session before deleting it.');
      const records = await load(
        'kind=session',
        'kind=page',
        'kind=check',
        'kind=recap',
        `session=${id}`,
      );
      const prep = findSessionPrep(records, id);
      const others = sessionsIn(records).filter((other) => other.id !== id);
      const elsewhere = new Set(others.flatMap((other) => idsOfSession(records, other.id)));
      if (prep && edit(`deleting ${name}`, deleteSession(prep, elsewhere))) {
        notify(`Deleted ${name}. It is in the bin.`, 'done');
      }
    },

    async carry({ id, number }, unused) {
      const sessions = sessionsIn(await load('kind=session'));
      const next = sessions.find((session) => session.number > number && !isPlayed(session));
      const made = next ? [] : sessionAfter(sessions);
      const records = new Map(await (next ? load(`session=${next.id}`) : load()));
      for (const record of made) records.set(record.id, record);
      const from = findSessionPrep(records, id);
      const to = findSessionPrep(records, next?.id ?? made[0]?.id ?? '');
      if (!from || !to) return;
      const moves = carryForward(from, to, unused, newRecordId);
      const changes = [
        ...moves.filter((move) => !made.some((record) => record.id === move.id)),
        ...made.map((record) =>
          created(moves.find((move) => move.id === record.id)?.after ?? record),
        ),
      ];
      const what = `${describeUnused(unused)} to ${to.session.name}`;
      if (edit(`moving ${what}`, changes)) notify(`Moved ${what}.`, 'done');
    },
  };
}
