import type { Action } from '../creature';
import { tidy } from './tidy';

const ALWAYS_MAGICAL = /^[\w' -]+ weapon attacks are magical(?:\.| and )/i;

/** Marks every attack as magical if one of the creature's traits says that they are. */
export function withMagicalWeapons(actions: Action[], traits: Action[]): Action[] {
  if (!traits.some((trait) => ALWAYS_MAGICAL.test(tidy(trait.text)))) return actions;
  return actions.map((action) =>
    action.toHit === undefined ? action : { ...action, magical: true },
  );
}
