import * as z from 'zod';
import { findSite, type Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import type { Phrase } from '../events';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';

const DIE = 'A d6 shows a number from 1 to 6.';

/** The number on a real die. Left out, the app rolls. */
export const typedDieSchema = z.int(DIE).min(1, DIE).max(6, DIE).optional();

export interface Whereabouts {
  site: Site;
  room: Room;
}

export function whereThePartyIs({ state, prep }: Play): Whereabouts | undefined {
  const here = state.sites.find(({ partyRoomId }) => partyRoomId !== null);
  const site = here && findSite(prep, here.id);
  const room = site?.room(here?.partyRoomId);
  return site && room && { site, room };
}

export function requireInSite(play: Play): Whereabouts {
  return whereThePartyIs(play) ?? refuse('The party is not in a site. Have it enter a room first.');
}

export function tellOfDelve(play: Play, text: Phrase, working?: string[]): void {
  tell(play, text, { delving: true, ...(working && { working }) });
}
