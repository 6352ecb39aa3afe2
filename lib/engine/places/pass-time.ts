import * as z from 'zod';
import {
  clockWords,
  DAY_MINUTES,
  minutesAt,
  SPANS,
  TURN_MINUTES,
  type Span,
} from '@/lib/places/clock';
import { findSite, type Site } from '@/lib/places/site';
import { recordsOfKind } from '@/lib/prep/records';
import { endTimedConditions } from '../actor/timed-conditions';
import { defineCommand } from '../command';
import { burnLights } from '../delve/lights';
import { beginCounting, spendTurns, type Pace } from '../delve/spend-turns';
import { runTimers } from '../delve/timers';
import { say } from '../events';
import { tell, type Play } from '../play';
import { stateOfSite } from '../state/table-state';
import { capitalised, counted } from '../words';
import { endAlarm, spreadAlarm } from './alarm';
import { tellOfSectionsDue } from './clearing';
import { walkPatrols } from './movement';

const SPAN_WORDS = { turn: 'a turn', hour: 'an hour', day: 'a day', week: 'a week' };

/** Turn by turn while an alarm lasts, which is a day at most, and then all the rest at once. */
function passTurnsIn(play: Play, site: Site, from: number, turns: number): void {
  const halted = new Set<string>();
  let passed = 0;
  for (; passed < turns; passed++) {
    const { alarm } = stateOfSite(play.state, site.record.id);
    if (!alarm) break;
    const age = (from - alarm.raisedAt) / TURN_MINUTES + passed + 1;
    walkPatrols(play, site, 1, halted);
    if (age >= site.record.alarmTurns || !site.room(alarm.roomId)) endAlarm(play, site);
    else spreadAlarm(play, site, alarm);
  }
  if (passed < turns) walkPatrols(play, site, turns - passed, halted);
}

/** A day or more is time away, in which the party is not there to be met. */
function withPartyAway({ state }: Play, pass: () => void): void {
  const here = state.sites.find(({ partyRoomId }) => partyRoomId !== null);
  const roomId = here?.partyRoomId ?? null;
  if (here) here.partyRoomId = null;
  pass();
  if (here) here.partyRoomId = roomId;
}

/** The one way that game time passes. Returns the turns spent, which a meeting may cut short. */
export function passTurns(play: Play, wanted: number, pace: Pace = 'active'): number {
  const from = play.state.clock.minutes;
  const isAway = wanted * TURN_MINUTES >= DAY_MINUTES;
  if (isAway) beginCounting(play);
  const turns = isAway ? wanted : spendTurns(play, wanted, pace);
  play.state.clock.minutes += turns * TURN_MINUTES;
  burnLights(play, turns);
  runTimers(play, turns);
  endTimedConditions(play, turns);
  play.rules.timePasses?.(play, turns * TURN_MINUTES);

  const sites = recordsOfKind(play.prep, 'site').flatMap(({ id }) => findSite(play.prep, id) ?? []);
  function pass(): void {
    for (const site of sites) passTurnsIn(play, site, from, turns);
  }
  if (isAway) withPartyAway(play, pass);
  else pass();
  for (const site of sites) tellOfSectionsDue(play, site, from);
  return turns;
}

function spanWords(span: Span, count: number): string {
  return count === 1 ? SPAN_WORDS[span] : counted(count, span);
}

const COUNT = 'Pass a whole number of them, from 1 to 3,650.';

const passTime = defineCommand({
  schema: z.object({
    type: z.literal('clock.pass'),
    span: z.enum(['turn', 'hour', 'day', 'week']),
    count: z.int(COUNT).min(1, COUNT).max(3650, COUNT).default(1),
  }),
  run(play, { span, count }) {
    const wanted = (SPANS[span] * count) / TURN_MINUTES;
    const turns = passTurns(play, wanted);
    const passed = turns === wanted ? count : turns;
    const words = spanWords(turns === wanted ? span : 'turn', passed);
    const now = clockWords(play.state.clock.minutes);
    // How long it came to is known last, and told first.
    const text = say`${capitalised(words)} ${passed === 1 ? 'passes' : 'pass'}: ${now}`;
    play.output.events.unshift({ text });
    return `passing ${words}`;
  },
});

const DAY = 'A day is a whole number from 1 to 1,000,000.';
const TIME = 'A time is from 00:00 to 23:59.';

const setClock = defineCommand({
  schema: z.object({
    type: z.literal('clock.set'),
    day: z.int(DAY).min(1, DAY).max(1_000_000, DAY),
    hour: z.int(TIME).min(0, TIME).max(23, TIME),
    minute: z.int(TIME).min(0, TIME).max(59, TIME),
  }),
  run(play, time) {
    // This corrects the clock and passes no time, so whatever is timed keeps what it had left.
    const shift = minutesAt(time) - play.state.clock.minutes;
    play.state.clock.minutes += shift;
    for (const { alarm, groups, sections } of play.state.sites) {
      if (alarm) alarm.raisedAt += shift;
      for (const line of groups.flatMap(({ strength }) => strength)) line.healedAt += shift;
      for (const section of sections) {
        if (section.clearedAt !== null) section.clearedAt += shift;
      }
    }
    const { encounter } = play.state.delve;
    if (encounter) encounter.at += shift;
    tell(play, say`The clock is set to ${clockWords(play.state.clock.minutes)}`);
    return 'setting the clock';
  },
});

export const CLOCK_COMMANDS = [passTime, setClock] as const;
