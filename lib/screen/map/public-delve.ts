import { siteOfParty } from '@/lib/engine/state/party-site';
import type { TableState } from '@/lib/engine/state/table-state';
import { hourWords, timeAt, TURN_MINUTES } from '@/lib/places/clock';
import { isInTheDark } from '@/lib/places/delve/reminders';
import type { PublicDelve } from '../public-view';

/** What the party can tell for itself. Timers, the wandering count and what it brings stay behind. */
export function publicDelve(state: TableState, siteId: string): PublicDelve {
  const { clock, delve } = state;
  const isHere = siteOfParty(state) === siteId;
  const lights = delve.lights
    .filter(({ isLit }) => isLit)
    .map(({ name, turns, turnsLeft }) => ({
      name,
      minutes: turns * TURN_MINUTES,
      minutesLeft: turnsLeft * TURN_MINUTES,
    }));
  return {
    day: timeAt(clock.minutes).day,
    time: hourWords(clock.minutes),
    lights,
    isDark: isHere && isInTheDark(delve),
    isFleeing: isHere && delve.isFleeing,
  };
}
