import * as z from 'zod';
import { inTurnOrder, sideBonus } from '@/lib/rulesets/oddwater/combat/initiative';
import { creatureSchema } from '@/lib/rulesets/oddwater/creature';
import { afterElement } from '@/lib/rulesets/oddwater/elements';
import { heroNumbers, heroSheetSchema } from '@/lib/rulesets/oddwater/hero';
import { NO_ADJUSTMENTS, rewardChain } from '@/lib/rulesets/oddwater/rewards/chain';
import { foeNumbers, raisedChance } from '@/lib/rulesets/oddwater/scaling';
import { tierSchema } from '@/lib/rulesets/oddwater/tiers';

const count = z.int().min(0);

function hero(given: unknown): unknown {
  return heroNumbers(heroSheetSchema.parse(given));
}

const foeGiven = z.looseObject({
  tier: tierSchema,
  damageFractionPercent: count.optional(),
  hpMultiplierPercent: count.optional(),
});

function foe(given: unknown): unknown {
  const { damageFractionPercent: fractionPercent, hpMultiplierPercent: hpPercent, ...line } = foeGiven.parse(given);
  const unused = { id: 'foe', name: 'Foe', die: '1d6', actions: [] };
  return foeNumbers(creatureSchema.parse({ ...unused, ...line, fractionPercent, hpPercent }));
}

const elementGiven = z.object({ amount: z.int(), weak: z.boolean(), resistant: z.boolean() });

function element(given: unknown): unknown {
  const { amount, weak, resistant } = elementGiven.parse(given);
  return afterElement(amount, weak, resistant);
}

const chanceGiven = z.object({ percent: count, increase: count, cap: count });

function statusChance(given: unknown): unknown {
  const { percent, increase, cap } = chanceGiven.parse(given);
  return raisedChance(percent, increase, cap);
}

const rewardGiven = z.object({
  tier: tierSchema,
  gold: count,
  xp: count,
  riskPercent: count,
  natural20: z.boolean(),
  rested: z.boolean(),
});

function reward(given: unknown): unknown {
  const { tier, gold, xp, riskPercent, natural20, rested } = rewardGiven.parse(given);
  const scaling = { tier, benefits: NO_ADJUSTMENTS, encounter: NO_ADJUSTMENTS, isRested: rested };
  const daring = { riskPercent, isNatural20: natural20 };
  return {
    gold: rewardChain('gold', gold, scaling, daring).amount,
    xpEach: rewardChain('xp', xp, scaling, daring).amount,
  };
}

const orderGiven = z.object({
  heroRoll: count,
  foeRoll: count,
  heroes: z.array(z.int()),
  foes: z.array(z.int()),
});

function order(given: unknown): unknown {
  const { heroRoll, foeRoll, heroes, foes } = orderGiven.parse(given);
  const rolls = { party: heroRoll, foes: foeRoll };
  const sides = [
    { side: 'party', letter: 'h', initiatives: heroes },
    { side: 'foes', letter: 'f', initiatives: foes },
  ] as const;
  const contenders = sides.flatMap(({ side, letter, initiatives }) =>
    initiatives.map((base, place) => ({
      name: `${letter}${place}`,
      base,
      adjusted: base + sideBonus(rolls, side),
      isHero: side === 'party',
    })),
  );
  return inTurnOrder(contenders).map(({ name }) => name);
}

export const ODDWATER_KINDS = {
  'oddwater.hero': hero,
  'oddwater.foe': foe,
  'oddwater.element': element,
  'oddwater.statusChance': statusChance,
  'oddwater.reward': reward,
  'oddwater.order': order,
};
