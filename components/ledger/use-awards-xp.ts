import { useCampaign } from '@/lib/client/use-campaign';

/** False in a campaign that levels by milestones. */
export function useAwardsXp(): boolean {
  const { rules, settings } = useCampaign();
  return rules.awardsXp(settings.rules);
}
