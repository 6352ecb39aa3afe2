import { siteOfParty } from '@/lib/engine/state/party-site';
import type { TableState } from '@/lib/engine/state/table-state';
import type { MapSubject, Subject } from '../showing';

/** The map that the screen returns to when its subject is gone, as when a fight in a site ends. */
export function fallbackMap(state: TableState, subject: Subject): MapSubject | null {
  const siteId = (subject.kind === 'fight' ? subject.siteId : undefined) ?? siteOfParty(state);
  return siteId === undefined ? null : { kind: 'map', siteId, withParty: true };
}
