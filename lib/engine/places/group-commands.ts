import * as z from 'zod';
import { residentsOf } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';
import { idSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { defineCommand } from '../command';
import { say } from '../events';
import { tell } from '../play';
import { refuse } from '../refusal';
import { watchingSections } from './clearing';
import {
  openGroup,
  openSite,
  openStrength,
  placeGroup,
  requireGroup,
  requireSite,
  sendToPost,
} from './site-in-play';

const moveGroup = defineCommand({
  schema: z.object({
    type: z.literal('group.move'),
    groupId: idSchema,
    /** Null sends it back to its post. */
    roomId: idSchema.nullable(),
  }),
  run(play, { groupId, roomId }) {
    const { site, resident } = requireGroup(play, groupId);
    const { name } = resident.group;
    if (resident.fightId) refuse(`${name} cannot move until its fight ends.`);
    if (resident.isWipedOut) refuse(`Nobody is left of ${name}.`);
    if (resident.post.mobility === 'stationary') {
      refuse(`A stationary group never leaves its room. Make ${name} mobile on the roster first.`);
    }
    if (roomId === null) {
      sendToPost(openGroup(play, site, groupId));
      tell(play, say`${name}: back at its post`);
    } else {
      const room = site.room(roomId) ?? refuse(`That room is not in ${site.record.name}.`);
      placeGroup(play, site, resident, roomId);
      tell(play, say`${name}: now in ${roomTitle(room)}`);
    }
    return `moving ${name}`;
  },
});

const LEFT = `The number left is from 0 to ${MAX_COMBATANTS}.`;

/** For a loss outside any fight, or for fresh recruits. */
const setStrength = defineCommand({
  schema: z.object({
    type: z.literal('group.strength'),
    groupId: idSchema,
    lineId: idSchema,
    left: z.int(LEFT).min(0, LEFT).max(MAX_COMBATANTS, LEFT),
  }),
  run(play, { groupId, lineId, left }) {
    const { site, resident } = requireGroup(play, groupId);
    const { name } = resident.group;
    if (resident.fightId) refuse(`${name} is in a fight, which will count its losses.`);
    const members = resident.members.find(({ line }) => line.id === lineId);
    if (!members) refuse(`${name} no longer has those members.`);

    watchingSections(play, site, () => {
      const state = openGroup(play, site, groupId);
      const strength = openStrength(state, lineId);
      const size = members.size ?? left;
      strength.mustered = { count: members.line.count, size };
      strength.lost = size - left;
      strength.wounds = members.wounds.slice(0, left);
      if (left > 0) Object.assign(state, { isDrivenOff: false, isReplaced: false });
      tell(play, say`${name}: ${left} left of ${size}`);
    });
    return `recounting ${name}`;
  },
});

/** For a group that is scared away, bought off or talked into leaving. It keeps its strength. */
const driveOff = defineCommand({
  schema: z.object({
    type: z.literal('group.rout'),
    groupId: idSchema,
    isDrivenOff: z.boolean().default(true),
  }),
  run(play, { groupId, isDrivenOff }) {
    const { site, resident } = requireGroup(play, groupId);
    const { name } = resident.group;
    if (resident.fightId) refuse(`${name} is in a fight. End that first.`);
    if (isDrivenOff && resident.isWipedOut) refuse(`Nobody is left of ${name}.`);
    if (!isDrivenOff && !resident.isDrivenOff) refuse(`${name} has not been driven off.`);
    watchingSections(play, site, () => {
      Object.assign(openGroup(play, site, groupId), { isDrivenOff, isReplaced: false });
      tell(play, say`${name}: ${isDrivenOff ? 'driven off' : 'back on the site'}`);
    });
    return `${isDrivenOff ? 'driving off' : 'bringing back'} ${name}`;
  },
});

const switchRoster = defineCommand({
  schema: z.object({ type: z.literal('site.roster'), siteId: idSchema, isSecond: z.boolean() }),
  run(play, { siteId, isSecond }) {
    const site = requireSite(play, siteId);
    const { name, secondRoster } = site.record;
    if (isSecond && secondRoster === '') refuse(`${name} has no second roster.`);
    const roster = isSecond ? `the roster for ${secondRoster}` : 'the usual roster';

    const state = openSite(play, site);
    if (state.onSecondRoster !== isSecond) {
      const before = residentsOf(site, play.state);
      state.onSecondRoster = isSecond;
      residentsOf(site, play.state).forEach((resident, place) => {
        const heldIn = resident.fightId === null ? undefined : before[place]?.room;
        if (heldIn) placeGroup(play, site, resident, heldIn.id);
        else sendToPost(openGroup(play, site, resident.group.id));
      });
      tell(play, say`${name} goes over to ${roster}`);
    }
    return `going over to ${roster}`;
  },
});

export const GROUP_COMMANDS = [moveGroup, setStrength, driveOff, switchRoster] as const;
