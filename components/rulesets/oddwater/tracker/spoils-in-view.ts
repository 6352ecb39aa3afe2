import type { FightView } from '@/components/rulesets/tracker-panels';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { scalingFor } from '@/lib/rulesets/oddwater/rewards/chain';
import { payoutOf } from '@/lib/rulesets/oddwater/rewards/payout';
import { houseOf } from '@/lib/rulesets/oddwater/settings';
import { storedTerms } from './terms';

/** What winning would pay if the fight began now, its bounty's gold and XP included. */
export function spoilsInView(
  { table, settings, plannedTerms }: FightView,
  worth: { xp: number; coin: number },
): string[] {
  const { tier, adjustments, bounty } = storedTerms(plannedTerms);
  const house = houseOf(settings);
  const scaling = scalingFor(companyOf(table), house, tier, adjustments);
  const haul = { gold: worth.coin + bounty.gold, xp: worth.xp + bounty.xp, items: [] };
  return payoutOf(table, house, haul, scaling).working;
}
