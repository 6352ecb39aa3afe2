import { newSaveSchema } from '@/lib/formats/saves';
import { campaignRoute } from '@/lib/server/http';
import { saveTable } from '@/lib/server/saves/change-saves';
import { listSaves } from '@/lib/server/saves/list-saves';

export const GET = campaignRoute({}, ({ campaign }) => listSaves(campaign.id));

export const POST = campaignRoute({ body: newSaveSchema }, ({ campaign, body }) =>
  saveTable(campaign, body),
);
