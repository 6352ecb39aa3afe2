import { setTimeout as sleep } from 'node:timers/promises';
import type { DiceSource } from '@/lib/dice';
import { commandsDone, type Game } from '../harness/club';
import { comesTrue } from '../harness/waiting';

const MOST_COMMANDS = 60;
const LONGEST_PAUSE_MS = 50;

/** Counted in commands and then in time, so that even on a slow machine play is well under way. */
export async function randomMoment(games: readonly Game[], dice: DiceSource): Promise<void> {
  const target = commandsDone(games) + dice(MOST_COMMANDS);
  await comesTrue(() => commandsDone(games) >= target);
  await sleep(dice(LONGEST_PAUSE_MS));
}
