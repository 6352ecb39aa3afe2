import * as z from 'zod';
import { saveNameSchema } from '@/lib/formats/saves';
import { campaignRoute } from '@/lib/server/http';
import { deleteSave, renameSave } from '@/lib/server/saves/change-saves';

const params = z.object({ saveId: z.string() });

export const PATCH = campaignRoute(
  { params, body: z.object({ name: saveNameSchema }) },
  ({ campaign, params: { saveId }, body }) => renameSave(campaign.id, saveId, body.name),
);

export const DELETE = campaignRoute({ params }, ({ campaign, params: { saveId } }) =>
  deleteSave(campaign.id, saveId),
);
