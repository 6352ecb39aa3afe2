import { useRecords } from '@/lib/client/prep';
import type { GameSession } from '@/lib/prep/records/session';

export function sessionTitle({ number, name }: GameSession): string {
  const plain = `Session ${number}`;
  return name === plain ? plain : `${plain} · ${name}`;
}

/** What to call the night that a record was filed under. */
export function useSessionNames(): (sessionId: string | null) => string {
  const sessions = useRecords('session');
  return (sessionId) => {
    if (sessionId === null) return 'Outside any session';
    const session = sessions?.find(({ id }) => id === sessionId);
    if (session) return sessionTitle(session);
    return sessions ? 'A deleted session' : 'Session';
  };
}
