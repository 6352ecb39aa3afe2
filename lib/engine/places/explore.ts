import * as z from 'zod';
import { isFast } from '@/lib/places/delve/doors';
import { farEnd, roomTitle, type Site, type Way } from '@/lib/places/site';
import { idSchema } from '@/lib/prep/records/fields';
import { MAX_ROOMS, type Room } from '@/lib/prep/records/room';
import { defineCommand } from '../command';
import { tellOfDelve } from '../delve/in-the-site';
import { putLightsAway } from '../delve/lights';
import { beginCounting } from '../delve/spend-turns';
import { spendATurn } from '../delve/turn-commands';
import { say } from '../events';
import { recount, tell, type Play } from '../play';
import { refuse } from '../refusal';
import { untouchedSite } from '../state/site';
import { activeFight, stateOfSite } from '../state/table-state';
import { counted } from '../words';
import { openSite, requireRoom, requireSite, requireWay, wayIdSchema } from './site-in-play';
import { warnOfTraps } from './trap-commands';

function cueMap(play: Play, site: Site, room: Room): void {
  const siteId = site.record.id;
  const withParty = stateOfSite(play.state, siteId).partyRoomId === room.id;
  const focus = withParty ? { withParty } : { roomId: room.id };
  play.output.cue = { kind: 'map', siteId, levelId: site.levelOf(room).id, ...focus };
}

function markFound(play: Play, site: Site, way: Way, room: Room): void {
  const { waysFound } = openSite(play, site);
  if (!way.exit.isSecret || waysFound.includes(way.id)) return;
  waysFound.push(way.id);
  tell(play, say`A secret way is found in ${roomTitle(room)}`);
}

const enterRoom = defineCommand({
  schema: z.object({
    type: z.literal('room.enter'),
    roomId: idSchema,
    /** The exit that they came by. A secret one is found by going through it. */
    wayId: wayIdSchema.optional(),
  }),
  run(play, { roomId, wayId }) {
    const { site, room } = requireRoom(play, roomId);
    const state = openSite(play, site);
    if (wayId !== undefined) {
      const way = requireWay(site, room, wayId);
      markFound(play, site, way, farEnd(way, room.id) ?? room);
      // However they got through, it is neither fast nor spiked behind them.
      if (isFast(way, state)) state.waysOpened.push(way.id);
      state.waysSpiked = state.waysSpiked.filter((id) => id !== way.id);
    }
    state.cameBy = wayId ?? null;
    const isAMove = state.partyRoomId !== null && state.partyRoomId !== room.id;
    if (state.partyRoomId === null) {
      for (const other of play.state.sites) other.partyRoomId = null;
      beginCounting(play);
      recount(play, { what: 'arrival', place: site.record.alias || site.record.name });
    }
    state.partyRoomId = room.id;
    const { isFleeing } = play.state.delve;
    if (!isFleeing && !state.revealed.includes(room.id)) state.revealed.push(room.id);
    tell(play, say`The party ${isFleeing ? 'flees into' : 'enters'} ${roomTitle(room)}`);
    warnOfTraps(play, site, room);
    // A change of level would tell the players where they have run to.
    if (!isFleeing) cueMap(play, site, room);
    const isUnhurried = !isFleeing && !activeFight(play.state);
    if (isAMove && isUnhurried && play.settings.delve.movesTakeATurn) spendATurn(play, 'active');
    return `entering ${roomTitle(room)}`;
  },
});

const leaveSite = defineCommand({
  schema: z.object({ type: z.literal('site.leave'), siteId: idSchema }),
  run(play, { siteId }) {
    const site = requireSite(play, siteId);
    const { name } = site.record;
    if (!stateOfSite(play.state, siteId).partyRoomId) refuse(`The party is not in ${name}.`);
    openSite(play, site).partyRoomId = null;
    beginCounting(play);
    putLightsAway(play);
    tellOfDelve(play, say`The party leaves ${name}`);
    return `leaving ${name}`;
  },
});

const revealRooms = defineCommand({
  schema: z.object({
    type: z.literal('room.reveal'),
    roomIds: z.array(idSchema).min(1, 'Choose a room.').max(MAX_ROOMS),
    isRevealed: z.boolean().default(true),
  }),
  run(play, { roomIds, isRevealed }) {
    const { site, room } = requireRoom(play, roomIds[0] ?? '');
    if (!roomIds.every((id) => site.room(id))) refuse('One of those rooms is not in this site.');
    const chosen = new Set(roomIds);
    const what = chosen.size === 1 ? roomTitle(room) : counted(chosen.size, 'room');
    const state = openSite(play, site);
    if (isRevealed) {
      state.revealed = [...new Set([...state.revealed, ...chosen])];
      cueMap(play, site, room);
    } else {
      state.revealed = state.revealed.filter((id) => !chosen.has(id));
    }
    tell(play, say`${isRevealed ? 'On' : 'Off'} the players' map: ${what}`);
    return `${isRevealed ? 'revealing' : 'hiding'} ${what}`;
  },
});

const findWay = defineCommand({
  schema: z.object({
    type: z.literal('exit.find'),
    roomId: idSchema,
    wayId: wayIdSchema,
    isFound: z.boolean().default(true),
  }),
  run(play, { roomId, wayId, isFound }) {
    const { site, room } = requireRoom(play, roomId);
    const way = requireWay(site, room, wayId);
    if (!way.exit.isSecret) refuse('That exit is no secret.');
    if (isFound) {
      markFound(play, site, way, room);
    } else {
      const state = openSite(play, site);
      state.waysFound = state.waysFound.filter((id) => id !== wayId);
      tell(play, say`A way out of ${roomTitle(room)} is secret again`);
    }
    return `${isFound ? 'finding' : 'hiding'} a secret way in ${roomTitle(room)}`;
  },
});

const resetSite = defineCommand({
  schema: z.object({ type: z.literal('site.reset'), siteId: idSchema }),
  run(play, { siteId }) {
    const { name } = requireSite(play, siteId).record;
    const fight = play.state.fights.find(({ place }) => place?.siteId === siteId);
    if (fight) refuse(`The fight in ${fight.name} is still open. End it first.`);
    const { hoardsTaken, hoardParts } = stateOfSite(play.state, siteId);
    if (stateOfSite(play.state, siteId).partyRoomId !== null) {
      beginCounting(play);
      putLightsAway(play);
    }
    play.state.sites = play.state.sites.filter(({ id }) => id !== siteId);
    tell(play, say`${name} is as it was written: unexplored, with every group whole`);
    // The party still has what it took, and a hoard pays once.
    if (hoardsTaken.length + hoardParts.length > 0) {
      play.state.sites.push({
        ...untouchedSite(siteId),
        hoardsTaken: [...hoardsTaken],
        hoardParts: [...hoardParts],
      });
      tell(play, say`Hoards that were taken stay taken, until their receipts are reversed`);
    }
    return `resetting ${name}`;
  },
});

export const EXPLORE_COMMANDS = [enterRoom, leaveSite, revealRooms, findWay, resetSite] as const;
