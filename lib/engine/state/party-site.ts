import type { Fight } from './fight';
import type { TableState } from './table-state';

export function siteOfParty({ sites }: TableState): string | undefined {
  return sites.find(({ partyRoomId }) => partyRoomId !== null)?.id;
}

/** A fight that did not begin from a roster is wherever the party is. */
export function siteOfFight(state: TableState, fight: Fight | undefined): string | undefined {
  return fight?.place?.siteId ?? siteOfParty(state);
}
