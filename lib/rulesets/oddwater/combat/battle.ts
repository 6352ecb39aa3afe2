import type { Fight } from '@/lib/engine/state/fight';
import type { House } from '../house';
import { houseOf } from '../settings';
import { tuningIn } from '../tuning';
import type { OddwaterPlay } from '../types';

export interface Battle {
  /** Undefined outside a fight, and once it has ended. */
  fight: Fight | undefined;
  house: House;
}

/** A roll may be answered after its fight was paused, and is still judged by that fight's values. */
export function battleOf(play: OddwaterPlay, fightId: string | null): Battle {
  const fight = play.state.fights.find(({ id }) => id === fightId);
  return { fight, house: fight ? tuningIn(play, fight).house : houseOf(play.ruleSettings) };
}
