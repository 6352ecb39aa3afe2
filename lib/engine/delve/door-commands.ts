import * as z from 'zod';
import { rollChance } from '@/lib/places/delve/chance';
import { doorName, doorsOf, isFast, isSpiked } from '@/lib/places/delve/doors';
import { nameBeyond } from '@/lib/places/key/exit-words';
import { isAtLarge, residentsOf } from '@/lib/places/roster';
import { farEnd, roomTitle, type Way } from '@/lib/places/site';
import { defineCommand } from '../command';
import { say } from '../events';
import { openSite, requireWay, wayIdSchema } from '../places/site-in-play';
import type { Play } from '../play';
import { refuse } from '../refusal';
import { stateOfSite } from '../state/table-state';
import { capitalised, listOf } from '../words';
import { requireInSite, tellOfDelve, typedDieSchema, type Whereabouts } from './in-the-site';
import { expendOne, SPIKE } from './supplies';

/** The names of the groups in the room beyond. */
function whoIsBeyond(play: Play, { site, room }: Whereabouts, way: Way): string[] {
  const farId = farEnd(way, room.id)?.id;
  return residentsOf(site, play.state)
    .filter(isAtLarge)
    .flatMap((resident) => (resident.room.id === farId ? resident.group.name : []));
}

const listen = defineCommand({
  schema: z.object({
    type: z.literal('door.listen'),
    /** Left out, they listen at every door of the room but the one that they came by. */
    wayId: wayIdSchema.optional(),
    roll: typedDieSchema,
  }),
  run(play, { wayId, roll }) {
    const where = requireInSite(play);
    const { site, room } = where;
    const state = stateOfSite(play.state, site.record.id);
    const known = doorsOf(site, state, room);
    const ahead = known.filter(({ id }) => id !== state.cameBy);
    const every = ahead.length > 0 ? ahead : known;
    const doors = wayId === undefined ? every : [requireWay(site, room, wayId)];
    if (doors.length === 0) refuse(`${roomTitle(room)} has no door to listen at.`);

    tellOfDelve(play, say`Listening`);
    for (const door of doors) {
      const chance = rollChance(play.settings.delve.listenIn6, play.dice, roll);
      const beyond = whoIsBeyond(play, where, door);
      const sound = beyond.length > 0 ? `they hear ${listOf(beyond)}` : 'surely empty';
      const result = chance.isHit ? sound : 'no sound';
      const name = nameBeyond(site, door, room);
      tellOfDelve(play, say`${name}: d6 (${chance.roll}), ${result}`, [chance.working]);
    }
    return 'listening';
  },
});

const force = defineCommand({
  schema: z.object({ type: z.literal('door.force'), wayId: wayIdSchema, roll: typedDieSchema }),
  run(play, { wayId, roll }) {
    const where = requireInSite(play);
    const way = requireWay(where.site, where.room, wayId);
    const state = openSite(play, where.site);
    const name = doorName(way, where.room);
    if (!isFast(way, state)) refuse(`${capitalised(name)} needs no forcing.`);

    const chance = rollChance(play.settings.delve.forceIn6, play.dice, roll);
    const result = chance.isHit ? 'it gives' : 'it holds';
    tellOfDelve(play, say`Forcing ${name}: d6 (${chance.roll}), ${result}`, [chance.working]);
    if (chance.isHit) state.waysOpened.push(way.id);
    const hearers = chance.isHit ? [] : whoIsBeyond(play, where, way);
    if (hearers.length > 0) tellOfDelve(play, say`Warned by the noise: ${listOf(hearers)}`);
    return `forcing ${name}`;
  },
});

const spike = defineCommand({
  schema: z.object({
    type: z.literal('door.spike'),
    wayId: wayIdSchema,
    isSpiked: z.boolean().default(true),
  }),
  run(play, command) {
    const { site, room } = requireInSite(play);
    const way = requireWay(site, room, command.wayId);
    const state = openSite(play, site);
    const name = doorName(way, room);
    if (way.exit.type !== 'door') refuse('Only a door can be spiked.');
    if (isSpiked(way, state) === command.isSpiked) {
      refuse(`${capitalised(name)} is ${command.isSpiked ? 'spiked already' : 'not spiked'}.`);
    }
    if (!command.isSpiked) {
      state.waysSpiked = state.waysSpiked.filter((id) => id !== way.id);
      tellOfDelve(play, say`The spike is pulled from ${name}`);
      return `pulling the spike from ${name}`;
    }
    state.waysSpiked.push(way.id);
    tellOfDelve(play, say`${capitalised(name)} is spiked shut`);
    expendOne(play, SPIKE, 'A door spiked');
    return `spiking ${name}`;
  },
});

export const DOOR_COMMANDS = [listen, force, spike] as const;
