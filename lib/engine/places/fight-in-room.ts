import * as z from 'zod';
import { planRoomFight, whoWouldJoin } from '@/lib/places/room-fight';
import { isAtLarge, residentsOf } from '@/lib/places/roster';
import { roomTitle, type Site } from '@/lib/places/site';
import { idSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { defineCommand } from '../command';
import { openFight, putOnTable } from '../fight/open-fight';
import { joinBattle, openingSchema } from '../fight/start-fight';
import type { Play } from '../play';
import { refuse } from '../refusal';
import { everyCreatureOf, type Fight } from '../state/fight';
import { openGroup, openStrength, requireRoom } from './site-in-play';

const ROUND = 'A wave comes in a round from 2 to 999.';

const joiningSchema = z.object({
  groupId: idSchema,
  round: z.int(ROUND).min(1, ROUND).max(999, ROUND).nullable(),
});

/** A count of dice is rolled once for all, and one that follows the party stops following it. */
function rememberCounts(play: Play, site: Site, fight: Fight): void {
  const creatures = everyCreatureOf(fight);
  for (const { group, members, fightId } of residentsOf(site, play.state)) {
    if (fightId !== fight.id) continue;
    for (const { line, size, left, lost } of members.filter((each) =>
      play.creature(each.line.creatureId),
    )) {
      const fielded = creatures.filter(
        ({ member }) => member?.groupId === group.id && member.lineId === line.id,
      );
      const strength = openStrength(openGroup(play, site, group.id), line.id);
      strength.mustered = { count: line.count, size: size ?? Math.max(0, fielded.length + lost) };
      // A number typed as the fight starts may differ from the one that was left.
      if (left !== 0) strength.lost = strength.mustered.size - fielded.length;
    }
  }
}

export const fightInRoom = defineCommand({
  schema: openingSchema.extend({
    type: z.literal('room.fight'),
    roomId: idSchema,
    /** Without this, those in the room begin it and their neighbours come as waves. */
    joining: z.array(joiningSchema).max(MAX_COMBATANTS).optional(),
  }),
  run(play, { roomId, joining, ...opening }) {
    const { site, room } = requireRoom(play, roomId);
    const alreadyOpen = play.state.fights.find(({ place }) => place?.roomId === roomId);
    if (alreadyOpen) return putOnTable(play, alreadyOpen);

    const chosen = joining ?? whoWouldJoin(site, play.state, roomId);
    const atLarge = residentsOf(site, play.state).filter(isAtLarge);
    if (!chosen.every(({ groupId }) => atLarge.some(({ group }) => group.id === groupId))) {
      refuse('One of those groups is gone, or is in another fight.');
    }
    const plan = planRoomFight(site, play.state, room, chosen);
    if (plan.roster.length === 0) refuse(`Nobody is in ${roomTitle(room)} to fight.`);

    const fight = openFight(play);
    fight.name = plan.name;
    fight.place = { siteId: site.record.id, roomId };
    const label = joinBattle(play, fight, plan, opening);
    rememberCounts(play, site, fight);
    return label;
  },
});
