import * as z from 'zod';
import { turnsSchema } from '@/lib/prep/delve-settings';
import { nameSchema } from '@/lib/prep/records/fields';
import { defineCommand } from '../command';
import { say } from '../events';
import { newId, type Play } from '../play';
import { refuse } from '../refusal';
import { counted } from '../words';
import { tellOfDelve } from './in-the-site';

const MOST_TIMERS = 20;

/** One that has run out stays until the GM has seen it. */
export function runTimers(play: Play, turns: number): void {
  for (const timer of play.state.delve.timers.filter(({ turnsLeft }) => turnsLeft > 0)) {
    timer.turnsLeft = Math.max(0, timer.turnsLeft - turns);
    if (timer.turnsLeft === 0) tellOfDelve(play, say`Time is up: ${timer.name}`);
  }
}

export const newTimerSchema = z.object({ name: nameSchema, turns: turnsSchema });

const newTimer = defineCommand({
  schema: newTimerSchema.extend({ type: z.literal('timer.new') }),
  run(play, { name, turns }) {
    const { timers } = play.state.delve;
    if (timers.length >= MOST_TIMERS) refuse(`${MOST_TIMERS} timers are set already.`);
    timers.push({ id: newId(play), name, turnsLeft: turns });
    tellOfDelve(play, say`${name}: in ${counted(turns, 'turn')}`);
    return `setting the timer ${name}`;
  },
});

const dropTimer = defineCommand({
  schema: z.object({ type: z.literal('timer.drop'), timerId: z.string().max(200) }),
  run(play, { timerId }) {
    const { delve } = play.state;
    const timer = delve.timers.find(({ id }) => id === timerId) ?? refuse('That timer is gone.');
    delve.timers = delve.timers.filter(({ id }) => id !== timerId);
    tellOfDelve(play, say`No longer timed: ${timer.name}`);
    return `removing the timer ${timer.name}`;
  },
});

export const TIMER_COMMANDS = [newTimer, dropTimer] as const;
