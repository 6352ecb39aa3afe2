import { Refusal } from '@/lib/engine/refusal';
import type { CampaignInfo, CampaignSettings } from '@/lib/prep/campaign';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { db, type Campaign } from '../database/database';
import { RequestError } from '../http';
import { publish } from '../live/bus';
import { updateScreen } from '../screen/update-screen';
import { campaignInfo, storedSettings } from './campaign-info';

function checkRuleSettings(campaign: Campaign, { rules }: CampaignSettings): void {
  try {
    ruleSetOf(campaign).check('settings', rules);
  } catch (error) {
    throw error instanceof Refusal ? new RequestError(400, error.message) : error;
  }
}

export async function updateCampaign(
  campaign: Campaign,
  { name, settings }: { name?: string; settings?: CampaignSettings },
): Promise<CampaignInfo> {
  if (settings) checkRuleSettings(campaign, settings);
  const updated = await db().campaign.update({
    where: { id: campaign.id },
    data: { name, settings: settings && storedSettings.write(settings) },
  });
  const info = campaignInfo(updated);
  const afresh = info.settings.foeHealth !== campaignInfo(campaign).settings.foeHealth;
  await updateScreen(updated, { afresh });
  publish('gm', campaign.id, { type: 'campaign' });
  return info;
}
