import { isBarred } from '@/lib/places/delve/doors';
import { stepsTo, stepTowards } from '@/lib/places/paths';
import { roundOf } from '@/lib/places/patrol';
import { isAtLarge, residentsOf, type Resident } from '@/lib/places/roster';
import { roomTitle, type Site } from '@/lib/places/site';
import { tellOfDelve } from '../delve/in-the-site';
import { say } from '../events';
import { tell, type Play } from '../play';
import { stateOfSite } from '../state/table-state';
import { openGroup, placeGroup } from './site-in-play';

export function isPartyIn(play: Play, site: Site, roomId: string): boolean {
  return stateOfSite(play.state, site.record.id).partyRoomId === roomId;
}

/** Only a group that walks in on the party is worth the GM's eye. */
export function walkInto(play: Play, site: Site, resident: Resident, roomId: string): void {
  const room = site.room(roomId);
  if (!room) return;
  const { group } = resident;
  placeGroup(play, site, resident, roomId);
  if (isPartyIn(play, site, roomId)) {
    tell(play, say`Walking in on the party in ${roomTitle(room)}: ${group.name}`);
  } else {
    tell(play, say`${group.name}: now in ${roomTitle(room)}`, { quiet: true });
  }
}

interface Beat {
  roomId: string;
  step: number;
}

/** One turn's walk. A patrol that has been drawn off its round heads back to where it left it. */
function walker(site: Site, round: string[], start: Beat): (beat: Beat) => Beat {
  const rejoinAt = round[start.step] ?? start.roomId;
  const wayBack = round.includes(start.roomId) ? null : stepsTo(site, rejoinAt, 'walker');
  return ({ roomId, step }) => {
    const place = round[step] === roomId ? step : round.indexOf(roomId);
    if (place === -1) {
      return { roomId: (wayBack && stepTowards(site, roomId, wayBack)) ?? rejoinAt, step };
    }
    const next = (place + 1) % round.length;
    return { roomId: round[next] ?? roomId, step: next };
  };
}

/**
 * Patrols go a room for each turn, unless the alarm has called them away. One that comes upon the
 * party, or a spiked door, joins `halted` and goes no further.
 */
export function walkPatrols(play: Play, site: Site, turns: number, halted: Set<string>): void {
  const here = stateOfSite(play.state, site.record.id);
  for (const resident of residentsOf(site, play.state).filter(isAtLarge)) {
    const { group, post, room, isAlerted } = resident;
    if (post.mobility !== 'patrol' || isAlerted || halted.has(group.id)) continue;
    const round = roundOf(site, post);
    if (round.length === 0) continue;

    const state = openGroup(play, site, group.id);
    let beat = { roomId: room.id, step: state.step % round.length };
    const walk = walker(site, round, beat);
    for (let turn = 0; turn < turns && !halted.has(group.id); turn++) {
      const next = walk(beat);
      const isHeld = isBarred(site, here, beat.roomId, next.roomId);
      if (!isHeld) beat = next;
      if (isHeld || beat.roomId === here.partyRoomId) halted.add(group.id);
      if (isHeld && next.roomId === here.partyRoomId) {
        tellOfDelve(play, say`Trying the spiked door: ${group.name}`);
      }
    }
    state.step = beat.step;
    if (beat.roomId !== room.id) walkInto(play, site, resident, beat.roomId);
  }
}
