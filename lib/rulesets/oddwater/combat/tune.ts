import type { Stakes } from '@/lib/engine/rule-set';
import { companyOf } from '../company';
import type { Creature } from '../creature';
import { creatureWith } from '../figures';
import { scalingFor } from '../rewards/chain';
import { houseOf } from '../settings';
import { reviewGear } from '../town/gear';
import type { Terms, Tuning } from '../tuning';
import type { OddwaterPlay } from '../types';
import { rollSides } from './initiative';

export function tune(play: OddwaterPlay, terms: Terms, begins: boolean): Tuning {
  reviewGear(play);
  const house = houseOf(play.ruleSettings);
  const scaling = scalingFor(companyOf(play), house, terms.tier, terms.adjustments);
  return {
    tier: scaling.tier,
    house,
    figures: play.ruleSettings.figures,
    protection: terms.protection,
    sideRolls: begins ? rollSides(play, terms) : null,
    scaling,
    bounty: terms.bounty,
  };
}

export function field(creature: Creature, { tier, figures }: Tuning): Creature {
  return creature.isImprovised ? creature : { ...creatureWith(creature, figures), tier };
}

export function stakesOf({ scaling, bounty: { gold, xp, items } }: Tuning): Stakes {
  const hasBounty = gold + xp + items.length > 0;
  return { scaling, bounty: hasBounty ? { xp, xpMode: 'each', coin: gold, items } : null };
}
