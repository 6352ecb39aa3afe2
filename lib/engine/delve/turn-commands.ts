import * as z from 'zod';
import { clockWords } from '@/lib/places/clock';
import { liveTrapsIn, hoardsOf } from '@/lib/places/contents';
import { rollChance } from '@/lib/places/delve/chance';
import { doorName, isKnown } from '@/lib/places/delve/doors';
import { roomTitle } from '@/lib/places/site';
import { defineCommand } from '../command';
import { say } from '../events';
import { passTurns } from '../places/pass-time';
import { openSite } from '../places/site-in-play';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import { activeFight } from '../state/table-state';
import { listOf } from '../words';
import { requireInSite, tellOfDelve, typedDieSchema, type Whereabouts } from './in-the-site';
import type { Pace } from './spend-turns';

function requireLull(play: Play): Whereabouts {
  if (activeFight(play.state)) refuse('A fight is on the table. End or pause it first.');
  return requireInSite(play);
}

export function spendATurn(play: Play, pace: Pace): void {
  play.state.delve.isFleeing = false;
  passTurns(play, 1, pace);
  tell(play, say`A turn passes: ${clockWords(play.state.clock.minutes)}`, { quiet: true });
}

const search = defineCommand({
  schema: z.object({ type: z.literal('delve.search'), roll: typedDieSchema }),
  run(play, { roll }) {
    const { site, room } = requireLull(play);
    const state = openSite(play, site);
    const ways = site.waysOf(room.id).filter((way) => !isKnown(way, state));
    const hoards = hoardsOf(site, state).filter(
      ({ id, roomId, keeping }) =>
        roomId === room.id && keeping === 'hidden' && !state.hoardsTaken.includes(id),
    );
    const hidden = [
      ...ways.map((way) => doorName(way, room).replace('the ', 'the secret ')),
      ...liveTrapsIn(site, state, room.id).map(({ name }) => `a trap (${name})`),
      ...hoards.map(({ name }) => `a hoard (${name})`),
    ];

    const chance = rollChance(play.settings.delve.searchIn6, play.dice, roll);
    if (chance.isHit) state.waysFound.push(...ways.map(({ id }) => id));
    const outcome = `they ${chance.isHit ? 'find' : 'miss'} ${listOf(hidden)}`;
    const empty = chance.isHit ? 'a good search, but no secret door, trap or hoard' : 'nothing';
    const result = hidden.length > 0 ? outcome : empty;
    tellOfDelve(play, say`Searching: d6 (${chance.roll}), ${result}`, [chance.working]);
    spendATurn(play, 'active');
    return `searching ${roomTitle(room)}`;
  },
});

const rest = defineCommand({
  schema: z.object({ type: z.literal('delve.rest') }),
  run(play) {
    requireLull(play);
    tellOfDelve(play, say`The party rests for a turn`);
    spendATurn(play, 'resting');
    return 'resting for a turn';
  },
});

const flee = defineCommand({
  schema: z.object({ type: z.literal('delve.flee'), isFleeing: z.boolean().default(true) }),
  run(play, { isFleeing }) {
    const { site, room } = requireInSite(play);
    const { delve } = play.state;
    if (delve.isFleeing === isFleeing) {
      refuse(isFleeing ? 'The party is in flight already.' : 'The party is not in flight.');
    }
    delve.isFleeing = isFleeing;
    if (!isFleeing) {
      tellOfDelve(play, say`The party stops running`);
      if (!openSite(play, site).revealed.includes(room.id)) {
        tellOfDelve(play, say`They are off their map, which begins again with the next room`);
      }
      return 'ending the flight';
    }
    // Whoever has run for their life needs a rest as soon as they stop.
    delve.sinceRest = Math.max(delve.sinceRest, play.settings.delve.restEvery);
    tellOfDelve(play, say`Headlong flight: nobody is mapping`);
    return 'taking flight';
  },
});

export const TURN_COMMANDS = [search, rest, flee] as const;
