import { Refusal } from '@/lib/engine/refusal';
import { merged, type MergePatch } from '@/lib/formats/merge-patch';
import { settingsSchema, type CampaignInfo, type CampaignSettings } from '@/lib/prep/campaign';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { transaction, type Campaign } from '../database/database';
import { RequestError } from '../http';
import { checkInput } from '../http/check-input';
import { tellGm } from '../live/tell';
import { lockPrep } from '../prep/prep-revision';
import { updateScreenIn } from '../screen/update-screen';
import { backdropOf } from '../table/backdrop';
import { campaignInfo, storedSettings } from './campaign-info';

/** As much as one request can carry, so that patch upon patch cannot grow them without end. */
const MOST_CHARACTERS = 256 * 1024;

function patched(campaign: CampaignInfo, patch: MergePatch): CampaignSettings {
  const settings = checkInput(settingsSchema, merged(campaign.settings, patch));
  if (JSON.stringify(settings).length > MOST_CHARACTERS) {
    throw new RequestError(413, 'A campaign’s settings can be at most 256 kB.');
  }
  try {
    ruleSetOf(campaign).check('settings', settings.rules);
  } catch (error) {
    throw error instanceof Refusal ? new RequestError(400, error.message) : error;
  }
  return settings;
}

/** Changes only the settings that the patch names, so that two tabs never undo each other's work. */
export function patchSettings({ id }: Campaign, patch: MergePatch): Promise<CampaignInfo> {
  return transaction(async (tx) => {
    const before = campaignInfo(await lockPrep(tx, id));
    const data = { settings: storedSettings.write(patched(before, patch)) };
    const backdrop = await backdropOf(await tx.campaign.update({ where: { id }, data }), tx);
    const after = backdrop.campaign;
    const afresh = after.settings.foeHealth !== before.settings.foeHealth;
    await updateScreenIn(tx, backdrop, { afresh });
    await tellGm(tx, id, { type: 'campaign' });
    return after;
  });
}
