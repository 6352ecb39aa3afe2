import { z } from 'zod';
import { settingsSchema } from '@/lib/prep/campaign';
import { nameSchema } from '@/lib/prep/records/fields';
import { campaignInfo } from '@/lib/server/campaigns/campaign-info';
import { deleteCampaign } from '@/lib/server/campaigns/delete-campaign';
import { updateCampaign } from '@/lib/server/campaigns/update-campaign';
import { campaignRoute } from '@/lib/server/http';

const changesSchema = z.object({ name: nameSchema, settings: settingsSchema }).partial();

export const GET = campaignRoute({}, ({ campaign }) => campaignInfo(campaign));

export const PATCH = campaignRoute({ body: changesSchema }, ({ campaign, body }) =>
  updateCampaign(campaign, body),
);

export const DELETE = campaignRoute({}, ({ campaign }) => deleteCampaign(campaign.id));
