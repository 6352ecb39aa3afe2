import * as z from 'zod';
import { withoutSpikedWays } from '@/lib/places/delve/doors';
import { stepsTo, stepTowards } from '@/lib/places/paths';
import { answersAlarms, isAtLarge, residentsOf } from '@/lib/places/roster';
import { roomTitle, type Site } from '@/lib/places/site';
import { idSchema } from '@/lib/prep/records/fields';
import { defineCommand } from '../command';
import { say } from '../events';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Alarm } from '../state/site';
import { stateOfSite } from '../state/table-state';
import { isPartyIn, walkInto } from './movement';
import { openGroup, openSite, requireRoom, requireSite, sendToPost } from './site-in-play';

function alertThoseInReach(play: Play, site: Site, alarm: Alarm): void {
  const heardIn = stepsTo(site, alarm.roomId, 'sound', alarm.reach);
  const hearers = residentsOf(site, play.state)
    .filter(isAtLarge)
    .filter(({ room, isAlerted }) => !isAlerted && heardIn.has(room.id));
  for (const { group } of hearers) openGroup(play, site, group.id).isAlerted = true;
  if (hearers.length === 0) return;
  tell(play, say`Alerted: ${hearers.map(({ group }) => group.name).join(', ')}`);
}

/** Those who have heard it come a room nearer, and it is heard an exit further off. */
export function spreadAlarm(play: Play, site: Site, alarm: Alarm): void {
  const walkable = withoutSpikedWays(site, stateOfSite(play.state, site.record.id));
  const steps = stepsTo(walkable, alarm.roomId, 'walker');
  for (const resident of residentsOf(site, play.state).filter(isAtLarge)) {
    const { isAlerted, post, room } = resident;
    if (!isAlerted || !answersAlarms(post) || isPartyIn(play, site, room.id)) continue;
    const next = stepTowards(walkable, room.id, steps);
    if (next) walkInto(play, site, resident, next);
  }
  alarm.reach += 1;
  alertThoseInReach(play, site, alarm);
}

/** Those whom it called away go back to their posts. One that is fighting or has found the party stays. */
export function endAlarm(play: Play, site: Site): void {
  openSite(play, site).alarm = null;
  for (const { group, post, room, isAlerted, fightId } of residentsOf(site, play.state)) {
    if (!isAlerted) continue;
    const state = openGroup(play, site, group.id);
    state.isAlerted = false;
    const isEngaged = fightId !== null || (room !== undefined && isPartyIn(play, site, room.id));
    if (answersAlarms(post) && !isEngaged) sendToPost(state);
  }
  tell(play, say`The alarm in ${site.record.name} dies down`);
}

function requireAlarm(play: Play, site: Site): Alarm {
  const { alarm } = stateOfSite(play.state, site.record.id);
  return alarm ?? refuse(`No alarm has been raised in ${site.record.name}.`);
}

const raise = defineCommand({
  schema: z.object({ type: z.literal('alarm.raise'), roomId: idSchema }),
  run(play, { roomId }) {
    const { site, room } = requireRoom(play, roomId);
    // Whoever heard an earlier one is still alert, and turns towards this.
    const alarm = { roomId, reach: 1, raisedAt: play.state.clock.minutes };
    openSite(play, site).alarm = alarm;
    tell(play, say`The alarm is raised in ${roomTitle(room)}`);
    alertThoseInReach(play, site, alarm);
    return 'raising the alarm';
  },
});

const spread = defineCommand({
  schema: z.object({ type: z.literal('alarm.spread'), siteId: idSchema }),
  run(play, { siteId }) {
    const site = requireSite(play, siteId);
    const alarm = requireAlarm(play, site);
    if (!site.room(alarm.roomId)) refuse('The room where it was raised is gone. Raise it afresh.');
    tell(play, say`The alarm spreads`);
    spreadAlarm(play, site, alarm);
    return 'spreading the alarm';
  },
});

const standDown = defineCommand({
  schema: z.object({ type: z.literal('alarm.end'), siteId: idSchema }),
  run(play, { siteId }) {
    const site = requireSite(play, siteId);
    requireAlarm(play, site);
    endAlarm(play, site);
    return 'ending the alarm';
  },
});

export const ALARM_COMMANDS = [raise, spread, standDown] as const;
