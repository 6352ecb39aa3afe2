import * as z from 'zod';
import { nameSchema } from '@/lib/prep/records/fields';
import { backUpBeforeDeletion } from '@/lib/server/backups/keeper';
import { campaignInfo } from '@/lib/server/campaigns/campaign-info';
import { deleteCampaign } from '@/lib/server/campaigns/delete-campaign';
import { renameCampaign } from '@/lib/server/campaigns/rename-campaign';
import { campaignRoute } from '@/lib/server/http';

const changesSchema = z.strictObject({ name: nameSchema });

export const GET = campaignRoute({}, ({ campaign }) => campaignInfo(campaign));

export const PATCH = campaignRoute({ body: changesSchema }, ({ campaign, body }) =>
  renameCampaign(campaign, body.name),
);

export const DELETE = campaignRoute({}, async ({ campaign }) => {
  await backUpBeforeDeletion();
  await deleteCampaign(campaign.id);
});
