import { SLOT_NAMES } from './markdown/slots';
import type { PrepRecord } from './records';
import type { PrepPage } from './records/page';
import { sessionSchema } from './records/session';

interface NewSession {
  number: number;
  name: string;
  newId: () => string;
}

function emptySlots(role: PrepPage['role']): string {
  return SLOT_NAMES[role].map((name) => `## ${name}\n`).join('\n');
}

export function isUnwritten({ role, markdown }: PrepPage): boolean {
  return markdown === emptySlots(role);
}

function newPage(id: string, role: PrepPage['role'], sessionId: string): PrepPage {
  return { kind: 'page', id, role, sessionId, markdown: emptySlots(role), imported: [] };
}

/** A game session, followed by its one-sheet and prep read with every slot empty. */
export function newSession({ number, name, newId }: NewSession): PrepRecord[] {
  const [id, oneSheetId, prepReadId] = [newId(), newId(), newId()];
  return [
    sessionSchema.parse({ kind: 'session', id, name, number, oneSheetId, prepReadId }),
    newPage(oneSheetId, 'one-sheet', id),
    newPage(prepReadId, 'prep-read', id),
  ];
}
