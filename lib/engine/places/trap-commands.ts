import * as z from 'zod';
import { liveTrapsIn } from '@/lib/places/contents';
import { findSite, roomTitle, type Site } from '@/lib/places/site';
import { findRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import type { Room } from '@/lib/prep/records/room';
import type { Trap } from '@/lib/prep/records/trap';
import { defineCommand } from '../command';
import { say } from '../events';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import { stateOfSite } from '../state/table-state';
import { openSite } from './site-in-play';

/** One of the prep's, or one that restocking has laid. */
export function findTrap({ prep, state }: Play, trapId: string): Trap | undefined {
  const restocked = state.sites.flatMap((site) => site.restocked).flatMap(({ trap }) => trap ?? []);
  return findRecord(prep, 'trap', trapId) ?? restocked.find(({ id }) => id === trapId);
}

export function warnOfTraps(play: Play, site: Site, room: Room): void {
  for (const { name } of liveTrapsIn(site, stateOfSite(play.state, site.record.id), room.id)) {
    tell(play, say`A trap is set here: ${name}`);
  }
}

const GONE = 'That trap is no longer there.';
const DOING = { sprung: 'springing', disarmed: 'disarming', set: 'setting' };

function placeOf({ prep }: Play, trap: Trap): { site: Site; room: Room } | undefined {
  const site = findSite(prep, trap.siteId);
  const room = site?.room(trap.roomId);
  return site && room ? { site, room } : undefined;
}

function isSpent({ state }: Play, trap: Trap): boolean {
  return stateOfSite(state, trap.siteId).trapsSpent.includes(trap.id);
}

function mark(play: Play, trap: Trap, as: keyof typeof DOING): void {
  const { site, room } = placeOf(play, trap) ?? refuse(GONE);
  const staysSet = as === 'sprung' && trap.resets;
  if (!staysSet) {
    const state = openSite(play, site);
    const others = state.trapsSpent.filter((id) => id !== trap.id);
    state.trapsSpent = as === 'set' ? others : [...others, trap.id];
  }
  const sequel = staysSet ? ', and resets itself' : '';
  tell(play, say`${trap.name} is ${as} in ${roomTitle(room)}${sequel}`);
}

/** For a trap whose check has just shown it going off. One that resets is left as it is. */
export function springIfSet(play: Play, trap: Trap): void {
  if (!trap.resets && !isSpent(play, trap) && placeOf(play, trap)) mark(play, trap, 'sprung');
}

export const markTrap = defineCommand({
  schema: z.object({
    type: z.literal('trap.mark'),
    trapId: idSchema,
    as: z.enum(['sprung', 'disarmed', 'set']),
  }),
  run(play, { trapId, as }) {
    const trap = findTrap(play, trapId) ?? refuse(GONE);
    if (as === 'set' && !isSpent(play, trap)) refuse(`${trap.name} is set already.`);
    if (as !== 'set' && isSpent(play, trap)) refuse(`${trap.name} is no longer set.`);
    mark(play, trap, as);
    return `${DOING[as]} ${trap.name}`;
  },
});
