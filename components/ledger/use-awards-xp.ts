import { useCampaign } from '@/lib/client/use-campaign';
import type { Prize } from '@/lib/prep/records/reward';

/** False in a campaign that levels by milestones. */
export function useAwardsXp(): boolean {
  const { rules, settings } = useCampaign();
  return rules.awardsXp(settings.rules);
}

/** What a prize would pay in this campaign. Its XP stays in the prep, in case the setting changes. */
export function usePayable(prize: Prize): Prize {
  return useAwardsXp() ? prize : { ...prize, xp: 0 };
}
