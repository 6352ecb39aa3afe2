import { storedFormat } from '@/lib/formats/stored-json';
import { settingsSchema, type CampaignInfo } from '@/lib/prep/campaign';
import type { Campaign } from '../database/database';

export const storedSettings = storedFormat(settingsSchema, 'settings');

export function campaignInfo({
  id,
  name,
  ruleSet,
  settings,
}: Pick<Campaign, keyof CampaignInfo>): CampaignInfo {
  return { id, name, ruleSet, settings: storedSettings.read(settings) };
}
