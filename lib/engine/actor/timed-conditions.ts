import { TURN_MINUTES } from '@/lib/places/clock';
import { requireActor } from '../actors';
import type { Play } from '../play';
import { creaturesIn } from '../state/fight';
import type { Condition } from '../state/vitals';
import { removeCondition } from './conditions';

/** Takes the time off what it has left, and returns whether that was all of it. */
function runDown(condition: Condition, minutes: number, roundSeconds?: number): boolean {
  if (condition.minutesLeft !== undefined) {
    condition.minutesLeft -= minutes;
    return condition.minutesLeft <= 0;
  }
  if (!condition.countdown || !roundSeconds) return false;
  condition.countdown.left -= Math.floor((minutes * 60) / roundSeconds);
  return condition.countdown.left <= 0;
}

/**
 * Time passes for every hero, and for the creatures of paused fights too. Whatever hangs on a
 * condition that ends is left to the rule set's `settle`.
 */
export function endTimedConditions(play: Play, turns: number): void {
  const { party, fights } = play.state;
  for (const { id, vitals } of [...party.heroes, ...fights.flatMap(creaturesIn)]) {
    for (const condition of vitals.conditions) {
      const isOver = runDown(condition, turns * TURN_MINUTES, play.rules.roundSeconds);
      if (isOver) removeCondition(play, requireActor(play, id), condition.name);
    }
  }
}
